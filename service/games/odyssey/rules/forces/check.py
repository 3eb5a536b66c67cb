"""Checking a force against every rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from service.domain.fields import about
from service.games.odyssey.rules.forces import abilities, availability, chassis, counts, pilots
from service.games.odyssey.rules.forces.muster import Muster
from service.games.odyssey.rules.forces.verdict import Finding, Remark, Unchecked, Verdict, Violation
from service.games.odyssey.rules.units import Card

CHECKS = (
    counts.totals,
    counts.types,
    chassis.repeats,
    pilots.skills,
    pilots.point_values,
    abilities.jump,
    abilities.banned_and_unusable,
    availability.rules_levels,
    availability.faction_and_era,
    availability.unique_and_extinct,
)


@dataclass(frozen=True, kw_only=True)
class ForceReport:
    faction: str | None
    era: str | None
    total_pv: int
    legal: Annotated[bool, about("No violation was found. See `unchecked` for what the data could not show.")]
    units: Annotated[tuple[Card, ...], about("In list order.")]
    violations: tuple[Violation, ...]
    unchecked: tuple[Unchecked, ...]
    notes: tuple[Remark, ...]

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.violations, self.unchecked, self.notes)


def check_force(muster: Muster, remarks: Sequence[Remark] = ()) -> ForceReport:
    """`remarks` are what was noticed in reading the list."""
    findings = _findings(muster)
    verdict = Verdict.of([*findings, *_hidden_by_the_list(muster, findings), *remarks])
    return ForceReport(
        faction=muster.faction,
        era=muster.era,
        total_pv=sum(card.pv for card in muster.cards),
        legal=not verdict.violations,
        units=muster.cards,
        **vars(verdict),
    )


def _findings(muster: Muster) -> list[Finding]:
    return [finding for check in CHECKS for finding in check(muster)]


def _hidden_by_the_list(muster: Muster, findings: Sequence[Finding]) -> Iterator[Violation]:
    """A list cannot make a unit legal by misstating its card."""
    if not muster.catalogued:
        return
    known = {(finding.code, finding.units) for finding in Verdict.of(findings).violations}
    cards = tuple(muster.catalogued.get(card.id, card) for card in muster.cards)
    for violation in Verdict.of(_findings(replace(muster, cards=cards))).violations:
        if (violation.code, violation.units) not in known:
            remedy = "That is by the catalogue, which the list contradicts: mend the list, or load a newer catalogue."
            yield replace(violation, detail=f"{violation.detail} {remedy}")
