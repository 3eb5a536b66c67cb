"""Who holds a marker or an objective, and where a unit stands: the last word on each replaces those before it."""

from collections.abc import Iterator
from typing import NamedTuple

from service.domain.event import Event
from service.events.entry import Entry
from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.defined import SCORED, ObjectiveLost, ObjectiveScored
from service.games.odyssey.rules.scenarios.domination import ObjectiveClaimed, ObjectiveContested
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured
from service.games.odyssey.rules.scenarios.overrun import UnitInZone
from service.games.odyssey.web.marks import MEASUREMENTS, by_unit
from service.games.odyssey.web.origin import MarkOrigin, played
from service.projections.stream import Stream

CLAIMS = (ObjectiveClaimed, ObjectiveContested)
HOLDS = (ObjectiveScored, ObjectiveLost)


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
