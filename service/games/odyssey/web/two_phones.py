"""Both players may score on their own phones, and a tap may arrive long after it was made."""

from collections.abc import Iterator
from dataclasses import dataclass

from service.domain.event import Event
from service.domain.refusals import Refusal
from service.events.entry import Entry
from service.games.odyssey.rules.match.endings import TurnEnded
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.bunkers import BunkerHit
from service.games.odyssey.rules.scenarios.capture_the_flag import FlagCaptured
from service.games.odyssey.rules.scenarios.king_of_the_hill import HillMeasured
from service.games.odyssey.rules.scenarios.overrun import ZonesMeasured
from service.projections.stream import Stream

MEASUREMENTS = (HillMeasured, ZonesMeasured)
# Arriving a turn late, these would change the score. A late kill or capture counts the same.
BOUND_TO_THEIR_TURN = (TurnEnded, FlagCaptured, *MEASUREMENTS)


@dataclass(frozen=True)
class Origin:
    """Where and when a tap was made."""

    phone: str | None  # the ids of its taps start with this
    turn: int
    seen: int  # the last entry that the phone showed
    confirmed: bool  # whether the player has answered a question about it


def require_in_time(stream: Stream[Match], event: Event[Match], origin: Origin) -> None:
    if origin.turn < stream.state.turn and isinstance(event, BOUND_TO_THEIR_TURN):
        advice = " A judge can put this in its place, or you can send it again for the present turn."
        raise Refusal(
            "turn_over",
            f"Turn {origin.turn} was ended on another phone first.{'' if isinstance(event, TurnEnded) else advice}",
        )


def ask_about_clashes(stream: Stream[Match], event: Event[Match], origin: Origin) -> None:
    """Any other action that is entered twice changes nothing, or is refused by its rule."""
    if origin.phone is None or origin.confirmed or stream.state.ending:
        return
    theirs = [entry for entry in _since(stream, origin.turn) if not entry.id.startswith(origin.phone)]
    if isinstance(event, BunkerHit) and any(entry.event == event for entry in theirs):
        raise Refusal("same_hit", "Another phone has entered a hit just like it.")
    if isinstance(event, MEASUREMENTS):
        measured = [(entry.seq, entry.event) for entry in theirs if isinstance(entry.event, MEASUREMENTS)]
        if any(seq > origin.seen and set(latest.units) != set(event.units) for seq, latest in measured[-1:]):
            raise Refusal("other_measurement", "Another phone has just recorded a different measurement.")


def _since(stream: Stream[Match], first_turn: int) -> Iterator[Entry]:
    turn, ignored = 1, stream.refusals
    for entry in stream.timeline.counted():
        if entry.seq not in ignored:
            if turn >= first_turn:
                yield entry
            turn += isinstance(entry.event, TurnEnded)
