"""The weapons, attributes and upgrades that a rule turns on, and finding them on a model by name."""

import re
from enum import StrEnum
from functools import lru_cache

from service.domain.words import spelling
from service.games.cav.rules.force import CavEquipment, CavModel


class Gear(StrEnum):
    CRUISE_MISSILE_LAUNCHER = "Cruise Missile Launcher"
    GRENADE = "Grenade"
    LIGHT_MORTAR = "Light Mortar"
    ORBITAL_FLIGHT = "Orbital Flight"
    COMBAT_ENGINEER = "Combat Engineer"
    FIST = "FIST"
    FIST_1 = "FIST 1"
    DOUBLE_TIME = "Double-Time"
    LAUNCHER = "Launcher"
    OFFICER = "Officer"
    NCO = "NCO"


_ALIASES = {
    "CM": Gear.CRUISE_MISSILE_LAUNCHER,
    "Cruise Missile Launchers": Gear.CRUISE_MISSILE_LAUNCHER,
    "Grenades": Gear.GRENADE,
    "Infantry Light Mortar": Gear.LIGHT_MORTAR,
    "Non-Commissioned Officer": Gear.NCO,
}
_NOT_OF_THE_NAME = re.compile(r"^(?:sa|task|upgrade):|\([a-z]+\)$|[\W_]")


def bare(name: str) -> str:
    """The same for 'SA: Double-Time' and 'double time', and for 'Grenade (G)' and 'grenade'."""
    return _NOT_OF_THE_NAME.sub("", spelling(name))


_BY_NAME = {bare(name): gear for name, gear in ({gear.value: gear for gear in Gear} | _ALIASES).items()}


@lru_cache(maxsize=1024)
def recognised(name: str) -> Gear | None:
    return _BY_NAME.get(bare(name))


def carried(model: CavModel) -> list[CavEquipment]:
    """The errata treat an attribute and the upgrade of its name alike, so what is in both lists counts once."""
    itemised = {recognised(item.name) for item in model.equipment} - {None}
    return [
        *model.equipment,
        *(CavEquipment(name=name) for name in model.attributes if recognised(name) not in itemised),
    ]


def fitted(model: CavModel, *wanted: Gear) -> list[CavEquipment]:
    return [item for item in carried(model) if recognised(item.name) in wanted]
