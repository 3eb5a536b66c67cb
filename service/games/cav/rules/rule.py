"""A rule of the errata, and the three things that trying it can show. A check that shows none found nothing to try."""

from dataclasses import dataclass

from service.domain.words import listed
from service.games.cav.rules.force import CavForce, CavModel, CavSquad

Subject = CavForce | CavSquad | CavModel


@dataclass(frozen=True)
class Rule:
    code: str
    page: str
    text: str


@dataclass(frozen=True)
class RuleOutcome:
    rule: Rule
    subject: Subject


class Kept(RuleOutcome):
    pass


@dataclass(frozen=True)
class Broken(RuleOutcome):
    detail: str
    remedy: str


@dataclass(frozen=True)
class Undecided(RuleOutcome):
    detail: str  # never names the subject, so that all which are undecided for one reason can be reported together


def decided(rule: Rule, subject: Subject, detail: str, remedy: str, *, is_kept: bool) -> RuleOutcome:
    """`detail` and `remedy` are for when it is not kept."""
    return Kept(rule, subject) if is_kept else Broken(rule, subject, detail, remedy)


def wanting(rule: Rule, subject: Subject, **values: object) -> Undecided:
    """Undecided for want of whichever of these fields are None."""
    missing = [f"'{field}'" for field, value in values.items() if value is None]
    return Undecided(rule, subject, f"Give {listed(missing)} to have it checked.")
