"""What is refused, or asked about, because of what the other phone has entered meanwhile."""

from service.domain.event import Event
from service.domain.refusals import Refusal
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.games.odyssey.rules.scenarios.capture_the_flag import FlagCaptured
from service.games.odyssey.web.claims import unseen_rival
from service.games.odyssey.web.marks import MEASUREMENTS
from service.games.odyssey.web.origin import Origin, played
from service.projections.stream import Stream

# Arriving a turn late, these would change the score. A late kill or capture counts the same.
BOUND_TO_THEIR_TURN = (FlagCaptured, *MEASUREMENTS)


def require_in_time(stream: Stream[Match], event: Event[Match], origin: Origin) -> None:
    if origin.turn >= stream.state.turn or not isinstance(event, BOUND_TO_THEIR_TURN):
        return
    over = f"Turn {origin.turn} was ended on another phone first"
    if not origin.moved:
        advice = "A judge can put this in its place, or you can send it again for the present turn."
        raise Refusal("turn_over", f"{over}. {advice}")
    if not stream.state.ending:  # a question, since the turns that wait behind a mark were played with it
        raise Refusal("late", f"{over}, without this mark. To count it in that turn, first take back its End Phase.")


def ask_about_clashes(stream: Stream[Match], event: Event[Match], origin: Origin) -> None:
    if origin.confirmed or stream.state.ending:
        return
    theirs = (entry.event for turn, entry in played(stream) if turn >= origin.turn and origin.is_elsewhere(entry))
    if isinstance(event, BunkerHit) and event in theirs:
        raise Refusal("maybe_repeat", "Another phone has entered a hit just like it.")
    if rival := unseen_rival(stream, event, origin):
        raise Refusal("clash", f"Meanwhile another phone has marked it as {rival.words}.")
