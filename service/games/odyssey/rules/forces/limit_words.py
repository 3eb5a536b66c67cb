"""A limit, in words."""

from dataclasses import replace

from service.domain.words import listed
from service.games.odyssey.rules.formats.force_rules import ForceLimit, Measure, Per, UnitSelection
from service.games.odyssey.rules.units import UNIT_TYPES

_FOR_EACH = {Per.FORCE: "", Per.CHASSIS: " of each chassis", Per.VARIANT: " of each variant", Per.UNIT: ""}


def rule_of(limit: ForceLimit) -> str:
    if limit.rule:
        return limit.rule
    if limit.measure is Measure.COUNT:
        plural = limit.one_of or (limit.min if limit.max is None else limit.max) != 1
        return f"A force has {_bounds(limit)} {units_in(limit.of, plural=bool(plural), scope=_FOR_EACH[limit.per])}."
    bounds, abilities = _bounds(limit), listed(limit.of.abilities)
    if limit.per is Per.UNIT:
        claim = {
            Measure.PV: f"costs {bounds} PV",
            Measure.PV_PERCENT: f"is {bounds} per cent of the force's PV",
            Measure.SKILL: f"has skill {_skills(limit)}",
            Measure.RATING: f"has a rating of {bounds} in it",
        }
        return f"Each {units_in(limit.of, plural=False)} {claim[limit.measure]}."
    units = units_in(limit.of, scope=_FOR_EACH[limit.per])
    if limit.measure is Measure.RATING:
        rated = units_in(replace(limit.of, abilities=()), scope=_FOR_EACH[limit.per])
        return f"The {abilities} ratings of a force's {rated} add up to {bounds}."
    return {
        Measure.PV: f"A force's {units} add up to {bounds} PV.",
        Measure.PV_PERCENT: f"A force's {units} are {bounds} per cent of its PV.",
        Measure.SKILL: f"The skills of a force's {units} add up to {bounds}.",
    }[limit.measure]


def units_in(selection: UnitSelection, *, plural: bool = True, scope: str = "") -> str:
    """Such as 'combat vehicles of each variant (not counting those with IT3 or more)'."""
    nouns = [UNIT_TYPES.get(code.upper(), code) + "s" * plural for code in selection.types] or ["unit" + "s" * plural]
    words = {True: "Unique ", False: "non-Unique ", None: ""}[selection.unique]
    words += listed(nouns, "and" if plural else "or", most=len(nouns)) + scope
    if selection.skills:
        words += f" at skill {listed(selection.skills, 'or')}"
    if selection.abilities:
        words += f" with {listed(selection.abilities, 'or', most=len(selection.abilities))}"
    exempt = [f"{UNIT_TYPES.get(code.upper(), code)}s" for code in selection.except_types]
    if unless := selection.unless:
        exempt.append(f"those with {unless.ability}" + f"{unless.at_least} or more" * bool(unless.at_least))
    return f"{words} (not counting {listed(exempt, 'or')})" if exempt else words


def _bounds(limit: ForceLimit) -> str:
    if limit.one_of:
        allowed = sorted(set(filter(limit.allows, limit.one_of)))
        return f"exactly {listed(allowed, 'or', most=len(allowed))}"
    if limit.max is None:
        return f"at least {limit.min}"
    if limit.max == 0 and limit.measure is Measure.COUNT:
        return "no"
    if limit.min == limit.max:
        return f"exactly {limit.max}"
    return f"{limit.min} to {limit.max}" if limit.min else f"at most {limit.max}"


def _skills(limit: ForceLimit) -> str:
    """A lower skill is a better one, so 'at least' would mislead."""
    if limit.one_of or (limit.min and limit.max is not None):
        return _bounds(limit).removeprefix("exactly ")
    return f"{limit.min} or worse" if limit.max is None else f"{limit.max} or better"
