"""Taps for something that is stored already, most often by the other phone. They are dropped, and nothing is amiss."""

from service.domain.event import Event
from service.domain.refusals import Refusal
from service.games.odyssey.rules.match.endings import RollOffWon, TimeExpired, TurnEnded
from service.games.odyssey.rules.match.losses import UnitCrippled, UnitDestroyed
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.bunkers import BunkerDemolished
from service.games.odyssey.rules.scenarios.capture_the_flag import FlagCaptured
from service.games.odyssey.rules.scenarios.defined import SCORED, ObjectiveScored
from service.games.odyssey.rules.scenarios.head_hunter import MarkerRetrieved
from service.games.odyssey.rules.scenarios.point_capture import PointCaptured
from service.games.odyssey.web.claims import unseen_rival
from service.games.odyssey.web.origin import MarkOrigin, played
from service.projections.stream import Stream


def require_new(stream: Stream[Match], event: Event[Match], origin: MarkOrigin) -> None:
    if _is_done(stream, event, origin):
        raise Refusal("done_already", "That was entered already, and counts once.")


def _is_done(stream: Stream[Match], event: Event[Match], origin: MarkOrigin) -> bool:
    match, stored = stream.state, [entry.event for _, entry in played(stream)]
    match event:
        case TurnEnded():
            return origin.turn < match.turn or (origin.turn == match.turn and match.ending is not None)
        case TimeExpired():
            return match.ending is not None
        case UnitCrippled(owner, unit) | UnitDestroyed(owner, unit):
            as_bad = (type(event), UnitDestroyed)
            return any(isinstance(each, as_bad) and (each.owner, each.unit) == (owner, unit) for each in stored)
        case BunkerDemolished() | MarkerRetrieved() | PointCaptured() | RollOffWon():
            return event in stored
        case ObjectiveScored(_, name) if (it := match.fixture.scenario.objective(name)) and it.kind is SCORED:
            return stored.count(event) >= it.times
        case FlagCaptured():
            theirs = ((turn, entry.event) for turn, entry in played(stream) if origin.is_elsewhere(entry))
            return (origin.turn, event) in theirs
    rival = unseen_rival(stream, event, origin)
    return rival is not None and rival.agrees
