"""Checking a force against every rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from service.domain.fields import about
from service.games.odyssey.rules.forces import bans, limits
from service.games.odyssey.rules.forces.evidence import ArmyList
from service.games.odyssey.rules.forces.verdict import (
    MEND_THE_LIST,
    Finding,
    Remark,
    Unchecked,
    Verdict,
    Violation,
    broken,
    named,
    unchecked,
)
from service.games.odyssey.rules.formats.force_rules import ForceRules
from service.games.odyssey.rules.units import Card, pv_at_skill

PV_RULE = "A unit's PV is its base PV adjusted for skill."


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


def check_force(army: ArmyList, rules: ForceRules) -> ForceReport:
    findings, evidence = list(_by_the_cards(army, rules)), army.evidence
    findings += _hidden_by_the_list(army, rules, findings)
    if rules.availability:
        findings += (*evidence.availability.violations, *evidence.availability.unchecked)
    findings += (Unchecked("by_hand", (), f"To be checked by hand: {rule}") for rule in rules.by_hand)
    verdict = Verdict.of([*findings, *evidence.remarks])
    return ForceReport(
        faction=army.faction,
        era=army.era,
        total_pv=army.total_pv,
        legal=not verdict.violations,
        units=army.cards,
        **vars(verdict),
    )


def _by_the_cards(army: ArmyList, rules: ForceRules) -> Iterator[Finding]:
    for limit in rules.limits:
        yield from limits.judge(limit, army)
    for check in (bans.by_type, bans.by_name, bans.by_ability, bans.by_rules_level):
        yield from check(army, rules)
    for card in army.on_board:
        if card.base_pv and (due := pv_at_skill(card.base_pv, card.skill)) != card.pv:
            detail = f"{card.label} is listed at {card.pv} PV, but base {card.base_pv} at skill {card.skill} is {due}."
            yield broken("pv_mismatch", PV_RULE, [card], detail)
    if unknown := [card for card in army.on_board if card.base_pv is None]:
        remedy = "Add a Base PV column, or load these units into the catalogue."
        yield unchecked("pv_mismatch", unknown, f"The PV of {named(unknown)} is taken as stated. {remedy}")


def _hidden_by_the_list(army: ArmyList, rules: ForceRules, findings: Sequence[Finding]) -> list[Violation]:
    """A list cannot make a unit legal by misstating its card."""
    if not (theirs := {card.id: card for card in army.evidence.catalogued}):
        return []
    known = {(finding.code, finding.units) for finding in Verdict.of(findings).violations}
    catalogued = replace(army, cards=tuple(theirs.get(card.id, card) for card in army.cards))
    remedy = f"That is by the catalogue, which the list contradicts{MEND_THE_LIST}."
    return [
        replace(violation, detail=f"{violation.detail} {remedy}")
        for violation in Verdict.of(list(_by_the_cards(catalogued, rules))).violations
        if (violation.code, violation.units) not in known
    ]
