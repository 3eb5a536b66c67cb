"""What a format may say, but its author should know about."""

import re
from collections import Counter
from collections.abc import Iterator

from service.domain.words import listed
from service.games.odyssey.rules.formats.checking import excesses
from service.games.odyssey.rules.formats.document import Format, FormatNote
from service.games.odyssey.rules.scenarios.index import BUILT_IN, pool_of
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec


def notes_on(format_: Format, parent: Format | None) -> Iterator[FormatNote]:
    yield from (FormatNote("inherited", each.pointer, each.detail) for each in excesses(format_, parent))
    yield from _oddities(format_, parent or format_)
    for spec in pool_of(format_):
        yield from _out_of_reach(spec)
        for name, times in Counter(objective.name for objective in spec.objectives).items():
            if times > 1:
                detail = f"{spec.title} has {times} objectives called “{name}”, which players cannot tell apart."
                yield FormatNote("same_name", f"/scenario/{spec.id}/objectives", detail)
    for name, rules in format_.scenario.items():
        if name not in (*format_.scenarios, *BUILT_IN, *(parent.scenario if parent else ())):
            detail = f"{rules.title} is not among the scenarios to be played, so no round can use it."
            yield FormatNote("unused_scenario", f"/scenario/{name}", detail)


def _oddities(format_: Format, parent: Format) -> Iterator[FormatNote]:
    force, scoring = format_.force, format_.scoring
    if force.units and format_.deployment.units > force.units:
        detail = f"A deployment may have {format_.deployment.units} units, but a whole force only {force.units}."
        yield FormatNote("no_effect", "/deployment/units", detail)
    if not scoring.draws and scoring.points.draw != parent.scoring.points.draw:
        yield FormatNote("no_effect", "/scoring/points/draw", "A draw is given points, but these rules have no draws.")
    for position, name in enumerate(force.banned):
        if "," in re.sub(r"\(.*\)|\[.*\]", "", name):
            detail = f"“{name}” is banned as one name. If it is several, list each by itself."
            yield FormatNote("several_names", f"/force/banned/{position}", detail)


def _out_of_reach(spec: ScenarioSpec) -> Iterator[FormatNote]:
    pointer = f"/scenario/{spec.id}"
    if beyond := [threshold for threshold in spec.pv_destroyed if threshold > spec.full_mov]:
        detail = f"In {spec.title} nobody can destroy {listed(beyond, 'or')} PV, since a deployment is {spec.full_mov}."
        yield FormatNote("threshold_out_of_reach", f"{pointer}/pv_destroyed", detail)
    by_seat = [points for seat in (0, 1) if (points := spec.kind.most_points(spec, seat)) is not None]
    if by_seat and min(by_seat) + spec.destruction_bonus * spec.kind.ends_by_destruction < spec.cap:
        detail = (
            f"{spec.title} cannot be won on objectives: before any destruction bonus, it gives at most {min(by_seat)} "
            f"of the {spec.cap} objective points that end a match. It ends by time or complete destruction."
        )
        yield FormatNote("cap_out_of_reach", pointer, detail)
