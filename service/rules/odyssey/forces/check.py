"""Checking a force against every rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from service.rules.fields import about
from service.rules.odyssey.forces import abilities, availability, chassis, counts, pilots
from service.rules.odyssey.forces.muster import Muster
from service.rules.odyssey.forces.verdict import Remark, Unchecked, Verdict, Violation
from service.rules.odyssey.units import Card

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
    findings = [finding for check in CHECKS for finding in check(muster)]
    verdict = Verdict.of([*findings, *remarks])
    return ForceReport(
        faction=muster.faction,
        era=muster.era,
        total_pv=sum(card.pv for card in muster.cards),
        legal=not verdict.violations,
        units=muster.cards,
        **vars(verdict),
    )
