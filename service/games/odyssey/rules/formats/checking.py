"""What makes a format impossible to play."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from service.domain.refusals import Fault
from service.domain.words import figure, listed
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.formats.document import Format, ObjectiveKind, ScenarioRules
from service.games.odyssey.rules.formats.force_rules import ForceLimit, Measure
from service.games.odyssey.rules.scenarios.index import ALIASES, BUILT_IN, pool_of
from service.games.odyssey.rules.scenarios.stand_up_fight import StandUpFight
from service.games.odyssey.rules.units import RULES_LEVELS, UNIT_TYPES


class Excess(NamedTuple):
    """A figure that is above another which should bound it."""

    pointer: str
    detail: str
    is_inherited: bool  # then it is only noted, so that one number can be changed without another


def faults_of(format_: Format, parent: Format | None) -> Iterator[Fault]:
    yield from contradictions(format_)
    yield from (Fault(each.pointer, each.detail) for each in excesses(format_, parent) if not each.is_inherited)
    yield from _unknown_types(format_.force.types, "/force/types")
    for position, level in enumerate(format_.force.rules_levels):
        if name_key(level) not in map(name_key, RULES_LEVELS):
            yield Fault(f"/force/rules_levels/{position}", f"Must be {listed(RULES_LEVELS, 'or')}.")
    titles = [spec.title for spec in pool_of(format_)]
    for position, title in enumerate(titles):
        if title in titles[:position]:
            yield Fault(f"/scenarios/{position}", f"Two of these are called {title}. Leave one out.")
    for name, rules in format_.scenario.items():
        yield from _scenario_faults(name, rules, f"/scenario/{name}")


def contradictions(format_: Format) -> Iterator[Fault]:
    """What could not be scored at all. Stored formats are held to this too, so it may never ask more."""
    known = [*BUILT_IN, *format_.scenario]
    for position, name in enumerate(format_.scenarios):
        if name not in known:
            guess = "".join(f" Is it {alike}?" for alike in get_close_matches(name, BUILT_IN, n=1))
            yield Fault(f"/scenarios/{position}", f"'{name}' is not built in, or defined under scenario.{name}.{guess}")
    points = format_.scoring.points
    if not 0 <= points.loss < points.win:
        yield Fault("/scoring/points/win", f"A win must be worth more than a loss, which is {figure(points.loss)}.")
    elif format_.scoring.draws and not points.loss <= points.draw <= points.win:
        between = f"{figure(points.loss)} for a loss to {figure(points.win)} for a win"
        yield Fault("/scoring/points/draw", f"A draw must be worth from the {between}.")


def excesses(format_: Format, parent: Format | None) -> Iterator[Excess]:
    before, scoring, pv = parent or format_, format_.scoring, format_.deployment.pv
    modified, cap = scoring.modified_win, scoring.objective_points
    if format_.force.pv and pv > format_.force.pv:
        detail = f"A deployment of {pv} PV is more than the {format_.force.pv} PV of a whole force."
        yield Excess("/deployment/pv", detail, pv == before.deployment.pv)
    if modified.objective_points > cap:
        detail = f"A modified win's {modified.objective_points} OP are more than the {cap} of a full win."
        is_inherited = modified.objective_points == before.scoring.modified_win.objective_points
        yield Excess("/scoring/modified_win/objective_points", detail, is_inherited)
    if modified.mov > pv:
        detail = f"A modified win's {figure(modified.mov)} MOV is more than the {pv} of a full win."
        yield Excess("/scoring/modified_win/mov", detail, modified.mov == before.scoring.modified_win.mov)


def limit_faults(limit: ForceLimit, pointer: str) -> Iterator[Fault]:
    if limit.min is None and limit.max is None and not limit.one_of:
        yield Fault(pointer, "This limit has no bound. Give min, max or one_of, or check the spelling of its code.")
    elif limit.min is not None and limit.max is not None and limit.min > limit.max:
        yield Fault(f"{pointer}/min", f"The min of {limit.min} is above the max of {limit.max}.")
    elif limit.one_of and not any(map(limit.allows, limit.one_of)):
        yield Fault(f"{pointer}/one_of", "None of these lies between the min and the max.")
    if limit.measure is Measure.PV_PERCENT and (limit.min or 0) > 100:
        yield Fault(f"{pointer}/min", "No share is above 100 per cent.")
    if limit.measure is Measure.RATING and not limit.of.abilities:
        yield Fault(f"{pointer}/measure", "A rating is of abilities. Name them in of.abilities.")
    yield from _unknown_types(limit.of.types, f"{pointer}/of/types")
    yield from _unknown_types(limit.of.except_types, f"{pointer}/of/except_types")


def _unknown_types(types: Sequence[str], pointer: str) -> Iterator[Fault]:
    for position, code in enumerate(types):
        if code.upper() not in UNIT_TYPES:
            yield Fault(f"{pointer}/{position}", f"Must be {listed(UNIT_TYPES, 'or', most=len(UNIT_TYPES))}.")


def _scenario_faults(name: str, rules: ScenarioRules, pointer: str) -> Iterator[Fault]:
    if name in ALIASES:
        yield Fault(pointer, f"This is another name for {ALIASES[name]}. Use that, or choose a name of your own.")
    elif name not in BUILT_IN and not rules.title:
        yield Fault(f"{pointer}/title", "A new scenario needs a title.")
    elif name in BUILT_IN and (rules.objectives or bool(rules.pv_destroyed) != (name == StandUpFight.id)):
        key = "objectives" if rules.objectives else "pv_destroyed"
        yield Fault(f"{pointer}/{key}", f"{BUILT_IN[name].title} is built in. Define your own under another name.")
    if any(lower >= higher for lower, higher in pairwise(rules.pv_destroyed)):
        yield Fault(f"{pointer}/pv_destroyed", "Each figure must be higher than the one before.")
    for position, objective in enumerate(rules.objectives):
        at, earlier = f"{pointer}/objectives/{position}", rules.objectives[:position]
        if any(other.id == objective.id for other in earlier):
            yield Fault(f"{at}/id", "An earlier objective has this id. Give each its own.")
        if objective.times > 1 and objective.kind is not ObjectiveKind.SCORED:
            yield Fault(f"{at}/times", "Only an objective that is scored for good has a number of times.")
