"""What checking a force finds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from service.domain.fields import about
from service.domain.words import listed
from service.games.odyssey.rules.units import Card

RULES = {
    "force_pv": "A force is at most 350 PV, skill and artillery included.",
    "unit_count": "A force is at most 16 units, artillery included.",
    "mech_count": "A force has at most 12 BattleMechs and IndustrialMechs.",
    "vehicle_count": "A force has at most 8 combat vehicles and off-board artillery pieces.",
    "infantry_count": "A force has at most 5 units of infantry and battle armour.",
    "protomech_count": "A force has no ProtoMechs, or exactly 5.",
    "chassis": "A force has at most 2 units of one chassis.",
    "variant": "No two 'Mechs have the same chassis and variant.",
    "jump": "A force's JMPS ratings add up to 2 at most.",
    "skill_range": "Skills run from 2 to 6.",
    "skill_extremes": "At most two units have skill 2 or 6, taken together.",
    "unit_type": "A force has only 'Mechs, ProtoMechs, combat vehicles, infantry, battle armour and artillery.",
    "ability": "No unit has DRO.",
    "rules_level": "Every unit is Introductory, Standard or Advanced.",
    "availability": "Every unit is on its faction's list for the era, or on that faction's general list.",
    "unique": "No unit is Unique in the era.",
    "extinct": "No unit is Extinct in the era.",
    "pv_mismatch": "A unit's PV is its base PV adjusted for skill.",
}
# What to call a rule that is left unchecked, where its code would not be understood.
SUBJECTS = {
    "chassis": "repeated chassis",
    "variant": "repeated variants",
    "jump": "jump ratings",
    "skill_extremes": "skills of 2 and 6",
    "ability": "banned abilities",
    "unique": "Unique units",
    "extinct": "Extinct units",
    "pv_mismatch": "point values",
    "force_pv": "total PV",
    "mech_count": "'Mech count",
    "protomech_count": "ProtoMech count",
    "assumed_pv": "assumed PV",
}


@dataclass(frozen=True)
class Finding:
    code: str
    units: Annotated[tuple[str, ...], about("Ids of the units concerned.")]
    detail: str


@dataclass(frozen=True)
class Violation(Finding):
    rule: str


@dataclass(frozen=True)
class Unchecked(Finding):
    """A rule that the data could not show to be kept."""


@dataclass(frozen=True)
class Remark(Finding):
    """Worth knowing, and no fault."""


@dataclass(frozen=True)
class Verdict:
    violations: tuple[Violation, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    notes: tuple[Remark, ...] = ()

    @classmethod
    def of(cls, findings: Sequence[Finding]) -> "Verdict":
        return cls(
            tuple(finding for finding in findings if isinstance(finding, Violation)),
            tuple(finding for finding in findings if isinstance(finding, Unchecked)),
            tuple(finding for finding in findings if isinstance(finding, Remark)),
        )


def broken(code: str, cards: Iterable[Card], detail: str) -> Violation:
    return Violation(code, _ids(cards), detail, RULES[code])


def unchecked(code: str, cards: Iterable[Card], detail: str) -> Unchecked:
    return Unchecked(code, _ids(cards), detail)


def remark(code: str, cards: Iterable[Card], detail: str) -> Remark:
    return Remark(code, _ids(cards), detail)


def named(cards: Iterable[Card]) -> str:
    return listed(dict.fromkeys(card.label for card in cards), most=6)


def _ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)
