"""The factions, types of squad and kinds of model that a force chooses among."""

from enum import StrEnum, auto
from typing import Self

from service.games.cav.rules.names import bare

# What else the errata call a faction, a type of squad or a kind of model.
_OTHER_NAMES = {
    "adon": ("Adonese", "Adon Economic Confederation"),
    "almirithil": ("Almirithil Principality",),
    "malverniss": ("Empire of Malverniss",),
    "rach": ("Greater Empire of the Rach",),
    "ritterlich": ("Ritterlich Republic",),
    "temple": ("Grand Order of the Temple",),
    "terran": ("United Terran Federation",),
    "independent": ("independent faction", "independent force"),
    "attack": ("attack squad",),
    "recon": ("recon squad",),
    "specialist": ("specialist squad",),
    "cav": ("Combat Assault Vehicle", "non-quad CAV"),
    "vehicle": ("combat vehicle",),
}


class CavChoice(StrEnum):
    """One that may also be given as the errata write it."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        given = bare(str(value))
        return next((each for each in cls if given in map(bare, (each.value, *_OTHER_NAMES.get(each, ())))), None)


class CavFaction(CavChoice):
    ADON = auto()
    ALMIRITHIL = auto()
    MALVERNISS = auto()
    RACH = auto()
    RITTERLICH = auto()
    TEMPLE = auto()
    TERRAN = auto()
    INDEPENDENT = auto()


class CavSquadType(CavChoice):
    ATTACK = auto()
    RECON = auto()
    SPECIALIST = auto()
    OTHER = auto()


class CavKind(CavChoice):
    CAV = auto()
    QUAD_CAV = auto()
    VEHICLE = auto()
    AIRCRAFT = auto()
    INFANTRY = auto()

    @property
    def plural(self) -> str:
        return {"cav": "non-quad CAVs", "quad_cav": "quad CAVs", "vehicle": "vehicles"}.get(self, self.value)


class CavMovement(CavChoice):
    ROTORCRAFT = auto()
    VTOL = auto()
    FIXED_WING = auto()


class CavChassis(CavChoice):
    ULTRA_LIGHT = auto()
    LIGHT = auto()
    MEDIUM = auto()
    HEAVY = auto()
    ULTRA_HEAVY = auto()
