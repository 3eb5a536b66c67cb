"""The tournaments that this process used last. They hold only what was committed, but may lag behind."""

import threading
from collections import OrderedDict
from typing import NamedTuple

from service.projections.state import TournamentState

# Sizes are in characters of entries' text. Once folded, each takes about four bytes.
MOST_SIZE = 14_000_000
TOURNAMENT_SIZE, FIXTURE_SIZE = 2000, 500  # for what is kept besides entries, such as results
MATCHES_SHARE = 3 / 4  # that one tournament's matches may take
OWN_SHARE = 1 / 8  # that the rest of it counts for at most, since the largest take long to load again


class Cached(NamedTuple):
    epoch: str
    state: TournamentState
    size: int

    @classmethod
    def of(cls, epoch: str, state: TournamentState) -> "Cached":
        if (matches := state.match_streams.size()) > MOST_SIZE * MATCHES_SHARE:
            return cls.of(epoch, state.with_matches_up_to(MOST_SIZE * MATCHES_SHARE))
        own = TOURNAMENT_SIZE + state.tournament_stream.size + FIXTURE_SIZE * len(state.tournament.fixtures)
        return cls(epoch, state, min(own, int(MOST_SIZE * OWN_SHARE)) + matches)


class StateCache:
    def __init__(self) -> None:
        self._states: OrderedDict[str, Cached] = OrderedDict()  # the least recently used first
        self._size = 0
        self._lock = threading.Lock()  # `put` is several steps on a dictionary that all threads share

    def get(self, tournament: str) -> Cached | None:
        return self._states.get(tournament)

    def put(self, epoch: str, state: TournamentState) -> None:
        tournament, new = state.head.tournament, Cached.of(epoch, state)
        with self._lock:
            known = self._states.get(tournament)
            if known is None or known.epoch != epoch or known.state.head.seq <= state.head.seq:
                self._keep(new)
            self._states.move_to_end(tournament)
            while self._size > MOST_SIZE:
                self._shrink_the_oldest()

    def discard(self, tournament: str) -> None:
        with self._lock:
            if old := self._states.pop(tournament, None):
                self._size -= old.size

    def _shrink_the_oldest(self) -> None:
        """Its matches go first, since each is quick to load by itself."""
        epoch, state, _ = next(iter(self._states.values()))
        if state.match_streams.size():
            self._keep(Cached.of(epoch, state.with_matches_up_to(0)))
        else:
            self._size -= self._states.pop(state.head.tournament).size

    def _keep(self, new: Cached) -> None:
        old = self._states.get(new.state.head.tournament)
        self._states[new.state.head.tournament] = new
        self._size += new.size - (old.size if old else 0)
