"""Both players may score on their own phones, and a tap may arrive long after it was made."""

from collections.abc import Iterator
from dataclasses import dataclass

from service.events.entry import Entry
from service.games.odyssey.rules.match.endings import TurnEnded
from service.games.odyssey.rules.match.state import Match
from service.projections.stream import Stream


@dataclass(frozen=True)
class Origin:
    """Where and when a tap was made."""

    phone: str | None  # the ids of its taps start with this
    turn: int
    seen: int  # the last entry that the phone showed
    confirmed: bool  # whether the player has answered a question about it
    moved: str | None  # for a mark on the hill or in a zone, the one unit that it is about

    def is_elsewhere(self, entry: Entry) -> bool:
        return self.phone is not None and not entry.id.startswith(self.phone)


def played(stream: Stream[Match]) -> Iterator[tuple[int, Entry]]:
    """The entries that count, each with its turn."""
    turn, ignored = 1, stream.refusals
    for entry in stream.timeline.counted():
        if entry.seq not in ignored:
            yield turn, entry
            turn += isinstance(entry.event, TurnEnded)
