"""The weapons, attributes and upgrades that a rule turns on, and finding them on a model by name."""

import re
from enum import StrEnum
from functools import lru_cache
from string import digits

from service.games.cav.rules.force import CavEquipment, CavModel
from service.games.cav.rules.names import bare


class Gear(StrEnum):
    CRUISE_MISSILE_LAUNCHER = "Cruise Missile Launcher"
    GRENADE = "Grenade"
    MORTAR = "Mortar"
    LIGHT_MORTAR = "Light Mortar"
    ORBITAL_FLIGHT = "Orbital Flight"
    COMBAT_ENGINEER = "Combat Engineer"
    FIST = "FIST"
    FIST_1 = "FIST 1"
    DOUBLE_TIME = "Double-Time"
    LAUNCHER = "Launcher"
    OFFICER = "Officer"
    NCO = "NCO"


_OTHER_NAMES = {
    Gear.CRUISE_MISSILE_LAUNCHER: ("CM", "CM Launcher", "Launcher (CM)"),
    Gear.GRENADE: ("G",),
    Gear.MORTAR: ("M", "Infantry Mortar"),
    Gear.LIGHT_MORTAR: ("Infantry Light Mortar", "Mortar (Light)"),
    Gear.NCO: ("Non-Commissioned Officer",),
}
_BY_NAME = {bare(name): gear for gear in Gear for name in (gear, *_OTHER_NAMES.get(gear, ()))}
# The errata name these too, but say nothing about them that a list could break.
_MENTIONED = (
    "Artillery, Grenade Launcher, GL, Guided Missile, GM, HARM, HARM Missile, Ion Disruptor Cannon, IDC, LBG, MAC, "
    "PBG, Rocket, Active Phase Array, Active Phased Array, Advanced Targeting Computer, Ammo, Limited Ammo, "
    "Anti-Aircraft, Blitz, Bulky, Chain-Fire Pod, Counter-Measures, ECM, EST, External Active Phase Array Pod, "
    "External ECM Pod, Hard, Improve Range, Improved Handling, Indirect-Fire, Min Range, Overdrive, Pop-Up, Ravage, "
    "Reduced Turn, Shielded, Shock, Soft, Specialist, TAG"
)
_BARE_MENTIONED = frozenset(map(bare, _MENTIONED.split(", ")))
_IN_BRACKETS = re.compile(r"\(\s*[A-Za-z]+\s*\)\s*$")  # as in "Grenade (G)"


@lru_cache(maxsize=1024)
def recognised(name: str) -> Gear | None:
    return _BY_NAME.get(bare(name)) or _BY_NAME.get(bare(_IN_BRACKETS.sub("", name)))


def is_in_the_errata(name: str) -> bool:
    """With any rating, as in "Blitz 1"."""
    return bool(recognised(name)) or bare(_IN_BRACKETS.sub("", name)).rstrip(digits) in _BARE_MENTIONED


def carried(model: CavModel) -> list[CavEquipment]:
    """The errata treat an attribute and the upgrade of its name alike, so what is in both lists counts once."""
    itemised = {recognised(item.name) for item in model.equipment} - {None}
    return [
        *model.equipment,
        *(CavEquipment(name=name) for name in model.attributes if recognised(name) not in itemised),
    ]


def fitted(model: CavModel, *wanted: Gear) -> list[CavEquipment]:
    return [item for item in carried(model) if recognised(item.name) in wanted]
