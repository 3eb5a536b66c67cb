"""What checking a force says: every rule is checked, unchecked or without a subject, and the rest is named."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from service.domain.fields import about
from service.games.cav.rules.costs import CavCost

NOT_COVERED = (
    "The threat value pool, and the threat value of a model, a squad or the force.",
    "How many squads of each type a force may have, and what any but an attack squad may hold.",
    "Faction structures other than Adon troops and Malverniss and Terran mortar platoons.",
    "A model's hard-point allowance, and the move and armour of any model but an aircraft.",
    "The cost of Combat Engineer, an officer, an NCO or a strike package, and a light mortar's threat cost.",
    "What all other equipment costs, and who may take it.",
)


class CavVerdict(StrEnum):
    """The errata are a small part of force construction, so no verdict says "legal"."""

    NONE_FOUND = "no errata violation found"
    FOUND = "errata violation found"


@dataclass(frozen=True)
class CavRule:
    code: Annotated[str, about("Stable: branch on this.")]
    page: Annotated[str, about("The errata head each entry with the page of the rulebook that it amends.")]
    rule: str


@dataclass(frozen=True)
class CavChecked(CavRule):
    """A rule, and what it was decided for, whether kept or broken. With no ids, that is the force as a whole."""

    squads: Annotated[tuple[str, ...], about("Ids of the squads concerned, or of those that hold the models.")]
    models: Annotated[tuple[str, ...], about("Ids of the models concerned. Empty where whole squads are.")]


@dataclass(frozen=True)
class CavUnchecked(CavChecked):
    """A rule that could not be decided for these, for want of data in the force or in the errata."""

    detail: str


@dataclass(frozen=True)
class CavViolation(CavChecked):
    detail: str
    remedy: str


@dataclass(frozen=True, kw_only=True)
class CavReport:
    ruleset: str
    name: str | None
    verdict: CavVerdict
    violations: tuple[CavViolation, ...]
    checked: tuple[CavChecked, ...]
    unchecked: tuple[CavUnchecked, ...]
    not_applicable: Annotated[tuple[CavRule, ...], about("Rules that had nothing to decide in the force as stated.")]
    passed_over: Annotated[tuple[str, ...], about("Names of equipment that no check turns on. Look for typos.")]
    not_covered: Annotated[tuple[str, ...], about("What the errata never cover. The same for every force.")]
    costs: tuple[CavCost, ...]
