"""What checking a force finds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from service.domain.fields import about
from service.domain.words import listed, spoken
from service.games.odyssey.rules.units import Card

NOT_CHECKED = "Not checked"  # the heading over the rules that are left unchecked
# What to call a rule, where its code would not be understood.
_SUBJECTS = {
    "chassis": "repeated chassis",
    "variant": "repeated variants",
    "jump": "jump ratings",
    "skill_extremes": "extreme skills",
    "ability": "banned abilities",
    "unique": "Unique units",
    "extinct": "Extinct units",
    "pv_mismatch": "point values",
    "force_pv": "total PV",
    "mech_count": "'Mech count",
    "protomech_count": "ProtoMech count",
    "assumed_pv": "assumed PV",
    "banned": "banned units",
    "by_hand": "rules for the organiser",
    "mech_share": "'Mechs' share",
    "unit_pv": "least PV",
    "vehicle_variant": "repeated vehicles",
}
# Advice at the end of a violation. The sheet that a player takes to the table leaves it out.
MEND_THE_LIST, CHECK_SPELLING = ": mend the list, or load a newer catalogue", ": check its spelling"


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


def broken(code: str, rule: str, cards: Iterable[Card], detail: str) -> Violation:
    return Violation(code, _ids(cards), detail, rule)


def unchecked(code: str, cards: Iterable[Card], detail: str) -> Unchecked:
    return Unchecked(code, _ids(cards), detail)


def remark(code: str, cards: Iterable[Card], detail: str) -> Remark:
    return Remark(code, _ids(cards), detail)


def subject_of(code: str) -> str:
    return _SUBJECTS.get(code, spoken(code))


def named(cards: Iterable[Card]) -> str:
    return listed(dict.fromkeys(card.label for card in cards), most=6)


def _ids(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards)
