"""Who holds a marker or an objective, and where a unit stands: the last word on each replaces those before it.

A phone marks one unit at a time, and the log takes whole measurements. They are put together here, from what is
stored, so that two phones never overwrite each other's marks.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from service.domain.event import Event
from service.events.entry import Entry, Submission
from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.match.endings import TimeExpired, TurnEnded
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.defined import SCORED, ObjectiveLost, ObjectiveScored
from service.games.odyssey.rules.scenarios.domination import ObjectiveClaimed, ObjectiveContested
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured, KingOfTheHill
from service.games.odyssey.rules.scenarios.overrun import UnitInZone, ZonesMeasured
from service.projections.stream import Stream
from service.web import scoring_page
from service.web.scoring_page import Ends, Origin

MEASUREMENTS = (HillMeasured, ZonesMeasured)
CLAIMS = (ObjectiveClaimed, ObjectiveContested)
HOLDS = (ObjectiveScored, ObjectiveLost)
ENDS: Mapping[str, Ends] = {TurnEnded.kind: "turn", TimeExpired.kind: "play"}

played = partial(scoring_page.played, ends=ENDS)


@dataclass(frozen=True)
class MarkOrigin(Origin):
    moved: str | None  # for a mark on the hill or in a zone, the one unit that it is about


def by_unit(measurement: HillMeasured | ZonesMeasured) -> dict[str, UnitRef]:
    return {_unit(ref): ref for ref in measurement.units}


def completed(stream: Stream[Match], tap: Submission, origin: MarkOrigin) -> list[Submission]:
    """What a tap stores."""
    event, match = tap.event, stream.state
    if origin.moved and isinstance(event, MEASUREMENTS):
        others = [ref for ref in _standing(stream) if _unit(ref) != origin.moved]
        if isinstance(event, ZonesMeasured):
            in_zones = [ref for ref in others if isinstance(ref, UnitInZone)]
            return [replace(tap, event=ZonesMeasured((*in_zones, *event.units)))]
        return [replace(tap, event=HillMeasured((*others, *event.units)))]
    # The hill's marks stay on screen from turn to turn, but the rules want them measured in each.
    is_end_phase = origin.phone and isinstance(event, TurnEnded | TimeExpired) and origin.turn >= match.turn
    has_lapsed = isinstance(match.scenario, KingOfTheHill) and match.scenario.occupants is None
    if is_end_phase and has_lapsed and (units := _standing(stream)):
        return [Submission(HillMeasured(units), id=tap.id and f"{tap.id}-hill"), tap]
    return [tap]


def _unit(ref: UnitRef) -> str:
    return f"{ref.owner}/{ref.unit}"


def _standing(stream: Stream[Match]) -> tuple[UnitRef, ...]:
    measured = [entry.event.units for _, entry in played(stream) if isinstance(entry.event, MEASUREMENTS)]
    return measured[-1] if measured else ()


class Rival(NamedTuple):
    agrees: bool
    words: str


def unseen_rival(stream: Stream[Match], event: Event[Match], origin: MarkOrigin) -> Rival | None:
    """The last word on the same marker or unit, if it is another phone's and this one had not shown it."""
    for entry, rival in list(_rivals(stream, event, origin.moved))[-1:]:
        if entry.seq > origin.seen and origin.is_elsewhere(entry):
            return rival
    return None


def _rivals(stream: Stream[Match], event: Event[Match], moved: str | None) -> Iterator[tuple[Entry, Rival]]:
    names, place = stream.state.fixture.names, None
    held = [each.id for each in stream.state.fixture.scenario.objectives if each.kind is not SCORED]
    for _, entry in played(stream):
        other = entry.event
        if isinstance(event, CLAIMS) and isinstance(other, CLAIMS) and other.marker == event.marker:
            words = f"held by {names[other.player]}" if isinstance(other, ObjectiveClaimed) else "contested"
            yield entry, Rival(other == event, words)
        if isinstance(event, HOLDS) and isinstance(other, HOLDS) and other.objective == event.objective in held:
            words = f"held by {names[other.player]}" if isinstance(other, ObjectiveScored) else "held by nobody"
            yield entry, Rival(other == event, words)
        if moved and isinstance(event, MEASUREMENTS) and isinstance(other, MEASUREMENTS):
            before, place = place, by_unit(other).get(moved)
            if place != before:
                yield entry, Rival(place == by_unit(event).get(moved), _where(stream.state, other, place))


def _where(match: Match, measurement: Event[Match], place: UnitRef | None) -> str:
    if isinstance(measurement, HillMeasured):
        return "on the hill" if place else "off the hill"
    if isinstance(place, UnitInZone):
        return f"in {match.fixture.names[place.side]}'s {place.zone} zone"
    return "in no zone"
