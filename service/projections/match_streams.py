"""The matches that a tournament's state holds folded. Any other is loaded when it is asked for."""

from collections.abc import Callable, Set
from functools import partial
from typing import Generic, Self, TypeVar

from service.domain.state import Fixture, MatchState, shallow_copy
from service.domain.tournament import AnyTournament
from service.projections.sources import EntrySource
from service.projections.stream import Stream

M_co = TypeVar("M_co", bound=MatchState, covariant=True)

MOST_MATCHES = 512  # that a replay holds: a round of 1,024 players
RECENT_MATCHES = 1  # kept though over. With many tournaments, more would push whole ones out of the cache


class MatchStreams(Generic[M_co]):
    """A fork and its original share their streams, and each copies one when it first uses it."""

    def __init__(self, new_match: Callable[[Fixture], M_co]) -> None:
        self._new_match = new_match
        self._streams: dict[str, tuple[Fixture, Stream[M_co]]] = {}  # the least recently used first
        self._unshared: set[str] = set()
        self._behind: set[str] = set()  # those that the source may have more entries for

    def size(self) -> int:
        streams = list(self._streams.values())  # in one step, since a writer may still be making its answer from them
        return sum([stream.size for _, stream in streams])

    def fork(self) -> Self:
        fork = shallow_copy(self)
        fork._streams, fork._behind = self._streams.copy(), self._behind.copy()
        fork._unshared, self._unshared = set(), set()
        return fork

    def get(self, fixture: Fixture, source: EntrySource) -> Stream[M_co]:
        match = fixture.id
        known, stream = self._streams.get(match, (None, None))
        if stream and known is fixture and match in self._unshared:
            return stream
        blank = partial(self._new_match, fixture)
        is_behind = stream is None or match in self._behind
        stream = stream.fork(None if known is fixture or known == fixture else blank) if stream else Stream(blank)
        for entry in source.entries(match, after=stream.timeline.last_seq) if is_behind else ():
            stream.evolve(entry)
        self.evict(match)
        self._streams[match] = fixture, stream
        self._unshared.add(match)
        return stream

    def mark_behind(self, played: Set[str] | None) -> None:
        """Others have written to these matches, or for None, to any."""
        self._behind.update(self._streams if played is None else self._streams.keys() & played)

    def evict_finished(self, tournament: AnyTournament) -> None:
        """One that looks unfinished may have ended through another worker. It goes when it is no longer current."""
        while len(self._streams) > RECENT_MATCHES:
            oldest, (_, stream) = next(iter(self._streams.items()))
            if stream.state.in_play and oldest in tournament.fixtures and tournament.is_current(oldest):
                break
            self.evict(oldest)

    def evict_down_to(self, size: float) -> None:
        excess = self.size() - size
        for oldest, (_, stream) in list(self._streams.items()):
            if excess <= 0:
                break
            excess -= stream.size
            self.evict(oldest)

    def surplus(self) -> list[str]:
        return list(self._streams)[:-MOST_MATCHES]

    def evict(self, match: str) -> None:
        self._streams.pop(match, None)
        self._unshared.discard(match)
        self._behind.discard(match)
