"""What a game gives to have a scoring page. `scoring.py` serves it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from typing_extensions import TypeVar

from service.domain.event import AnyEvent
from service.domain.roles import Actor
from service.domain.state import MatchState
from service.events.entry import Entry, Submission
from service.http.calls import Call
from service.projections.state import TournamentState
from service.projections.stream import Stream

# A game's state and its match. Code that serves every game leaves them out.
S = TypeVar("S", bound=TournamentState, default=TournamentState, contravariant=True)
M = TypeVar("M", bound=MatchState, default=MatchState, contravariant=True)

Ends = Literal["turn", "play"]


class Visit(NamedTuple):
    """Somebody opening a match's scoring page."""

    match: str
    actor: Actor
    closed: bool  # to them
    stored: str  # a `StoredMatch` as JSON, for the page's script


@dataclass(frozen=True)
class Origin:
    """Where and when a tap was made. Several phones may score one match, and a tap may arrive much later."""

    phone: str | None  # the ids of its taps start with this
    turn: int
    seen: int  # the last entry that the phone showed
    confirmed: bool  # whether the player has answered a question about it

    def is_elsewhere(self, entry: Entry) -> bool:
        return self.phone is not None and not entry.id.startswith(self.phone)


class ScoringPage(ABC, Generic[S, M]):
    # By kind: what an event is sure to end, so that a phone can count the turns while it has no connection.
    ends: Mapping[str, Ends]

    @abstractmethod
    def context(self, call: Call, state: S, visit: Visit) -> dict[str, object]:
        """For the game's `scoring.html`, which also gets the `visit`, the `match`, its `view` and its `verdict`."""

    @abstractmethod
    def entries_for(self, stream: Stream[M], tap: Submission, origin: Origin, actor: Actor) -> list[Submission]:
        """What to store for a new tap. Refuses, or asks, where other phones have changed the match meanwhile."""

    @abstractmethod
    def has_ended(self, match: M) -> bool:
        """By its logged actions."""

    def board_before(self, call: Call, state: S, match: str, seq: int) -> object:
        """For the game's `insertions` macro, which offers what could have happened just before an entry."""
        return None

    def sealed_text(self, secret: Entry, match: M) -> str:
        return f"{secret.actor.name} has made a choice, which is sealed."

    def is_mark(self, event: AnyEvent) -> bool:
        """Whether it is one of many small taps, which must not crowd the others out of the recent ones."""
        return False


def played(stream: Stream[MatchState], ends: Mapping[str, Ends]) -> Iterator[tuple[int, Entry]]:
    """The entries that count, each with its turn as a phone counts it."""
    turn, ignored = 1, stream.refusals
    for entry in stream.timeline.counted():
        if entry.seq not in ignored:
            yield turn, entry
            turn += ends.get(entry.event.kind) == "turn"


def present_turn(stream: Stream[MatchState], ends: Mapping[str, Ends]) -> int:
    return 1 + sum(ends.get(entry.event.kind) == "turn" for _, entry in played(stream, ends))
