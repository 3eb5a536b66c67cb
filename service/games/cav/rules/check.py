"""Trying a force against every rule of the errata, and accounting for each."""

from collections import defaultdict
from collections.abc import Sequence

from service.games.cav.rules import ID, aircraft, costs, doctrines, equipment, missiles, squads
from service.games.cav.rules.force import CavForce, CavModel, CavSquad
from service.games.cav.rules.gear import carried, recognised
from service.games.cav.rules.report import (
    NOT_COVERED,
    CavChecked,
    CavReport,
    CavRule,
    CavUnchecked,
    CavVerdict,
    CavViolation,
)
from service.games.cav.rules.rule import Broken, Rule, Subject, Undecided

RULES = (*squads.RULES, *doctrines.RULES, *equipment.RULES, *missiles.RULES, *aircraft.RULES, *costs.RULES)
CHECKS = (
    squads.attack_squads,
    squads.leaders,
    doctrines.structure,
    equipment.restrictions,
    equipment.deletions,
    equipment.unknown_names,
    missiles.launchers,
    missiles.support,
    aircraft.table,
    costs.stated_costs,
)

Ids = tuple[str, ...]


def check_force(force: CavForce) -> CavReport:
    outcomes = [outcome for check in CHECKS for outcome in check(force)]
    broken = [outcome for outcome in outcomes if isinstance(outcome, Broken)]
    decided: dict[Rule, list[Subject]] = defaultdict(list)
    undecided: dict[tuple[Rule, str], list[Subject]] = defaultdict(list)
    for outcome in outcomes:
        if isinstance(outcome, Undecided):
            undecided[outcome.rule, outcome.detail].append(outcome.subject)
        else:
            decided[outcome.rule].append(outcome.subject)
    tried = {outcome.rule for outcome in outcomes}
    homes = {model.id: squad.id for squad in force.squads for model in squad.models}

    def cited(rule: Rule, subjects: Sequence[Subject]) -> tuple[str, str, str, Ids, Ids]:
        models = [each.id for each in subjects if isinstance(each, CavModel)]
        whole = [each.id for each in subjects if isinstance(each, CavSquad)]
        return rule.code, rule.page, rule.text, _once([*whole, *(homes[model] for model in models)]), _once(models)

    return CavReport(
        ruleset=ID,
        name=force.name,
        verdict=CavVerdict.FOUND if broken else CavVerdict.NONE_FOUND,
        violations=tuple(CavViolation(*cited(each.rule, [each.subject]), each.detail, each.remedy) for each in broken),
        checked=tuple(CavChecked(*cited(rule, _widest(decided[rule]))) for rule in RULES if rule in decided),
        unchecked=tuple(CavUnchecked(*cited(rule, subjects), why) for (rule, why), subjects in undecided.items()),
        not_applicable=tuple(CavRule(rule.code, rule.page, rule.text) for rule in RULES if rule not in tried),
        passed_over=_once(
            [item.name for model in force.models for item in carried(model) if not recognised(item.name)]
        ),
        not_covered=NOT_COVERED,
        costs=costs.costs_of(force),
    )


def _widest(subjects: Sequence[Subject]) -> Sequence[Subject]:
    """A rule about squads may fault one model, but it was the squads that were checked."""
    return [each for each in subjects if isinstance(each, CavSquad)] or subjects


def _once(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))
