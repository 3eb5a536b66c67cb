"""What is refused, or asked about, because of what the other phone has entered meanwhile."""

from service.domain.event import Event
from service.domain.refusals import Refusal
from service.games.odyssey.rules.formats.document import ObjectiveKind
from service.games.odyssey.rules.match.action import UnitRef
from service.games.odyssey.rules.match.endings import TimeExpired, TurnEnded
from service.games.odyssey.rules.match.losses import UnitDestroyed
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.games.odyssey.rules.scenarios.capture_the_flag import FlagCaptured
from service.games.odyssey.rules.scenarios.defined import EACH_TURN, SCORED
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured
from service.games.odyssey.web.claims import HOLDS, unseen_rival
from service.games.odyssey.web.marks import MEASUREMENTS
from service.games.odyssey.web.origin import MarkOrigin, played
from service.projections.stream import Stream


def require_in_time(stream: Stream[Match], event: Event[Match], origin: MarkOrigin) -> None:
    """Stops what would score differently for arriving after its turn. Other late taps count the same."""
    match = stream.state
    if origin.turn >= match.turn:
        return
    over = f"Turn {origin.turn} was ended on another phone first"
    if isinstance(event, (FlagCaptured, *MEASUREMENTS)) and not origin.moved:
        advice = "A judge can put this in its place, or you can send it again for the present turn."
        raise Refusal("turn_over", f"{over}. {advice}")
    if match.ending:
        return
    # Questions, since the turns that wait behind such a tap were played with it.
    reopen = "To count it in that turn, first take back its End Phase."
    if origin.moved or _kind_of(event, match) is EACH_TURN:
        raise Refusal("late", f"{over}, without this mark. {reopen}")
    if isinstance(event, UnitDestroyed) and _counted_on_the_hill(stream, event, since=origin.turn):
        raise Refusal("late", f"{over}, with this unit still on the hill. {reopen}")
    if isinstance(event, TimeExpired) and any(turn > origin.turn for turn, _ in played(stream)):
        raise Refusal("late", f"{over}, and play has gone on. This would end the match in turn {match.turn}.")


def _kind_of(event: Event[Match], match: Match) -> ObjectiveKind | None:
    objective = match.fixture.scenario.objective(event.objective) if isinstance(event, HOLDS) else None
    return objective.kind if objective else None


def _counted_on_the_hill(stream: Stream[Match], loss: UnitDestroyed, since: int) -> bool:
    hills = {turn: entry.event.units for turn, entry in played(stream) if isinstance(entry.event, HillMeasured)}
    return any(UnitRef(loss.owner, loss.unit) in hills.get(turn, ()) for turn in range(since, stream.state.turn))


def ask_about_clashes(stream: Stream[Match], event: Event[Match], origin: MarkOrigin) -> None:
    if origin.confirmed or stream.state.ending:
        return
    theirs = (entry.event for turn, entry in played(stream) if turn >= origin.turn and origin.is_elsewhere(entry))
    if isinstance(event, BunkerHit) and event in theirs:
        raise Refusal("maybe_repeat", "Another phone has entered a hit just like it.")
    if _kind_of(event, stream.state) is SCORED and event in theirs:
        raise Refusal("maybe_scored", "Another phone has entered the same for this player.")
    if isinstance(event, TurnEnded) and _follows_their_end_turn(stream, origin):
        ended = f"Another phone has ended turn {stream.state.turn - 1}, and nothing has been entered since."
        raise Refusal("maybe_same_turn", ended)
    if rival := unseen_rival(stream, event, origin):
        raise Refusal("clash", f"Meanwhile another phone has marked it as {rival.words}.")


def _follows_their_end_turn(stream: Stream[Match], origin: MarkOrigin) -> bool:
    """When both players press it some seconds apart, the second phone has already moved on to the next turn."""
    return any(
        isinstance(last.event, TurnEnded) and origin.is_elsewhere(last) and last.seq <= origin.seen
        for _, last in list(played(stream))[-1:]
    )
