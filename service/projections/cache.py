"""The tournaments that this process used last. They hold only what was committed, but may lag behind."""

import threading
from collections import OrderedDict
from typing import NamedTuple

from service.projections.match_streams import MOST_MATCHES
from service.projections.state import TournamentState

MOST_TOURNAMENTS = 16


class Cached(NamedTuple):
    epoch: str
    state: TournamentState


class StateCache:
    def __init__(self) -> None:
        self._states: OrderedDict[str, Cached] = OrderedDict()
        self._lock = threading.Lock()  # `put` is several steps on a dictionary that all threads share

    def get(self, tournament: str) -> Cached | None:
        return self._states.get(tournament)

    def put(self, epoch: str, state: TournamentState) -> None:
        tournament = state.head.tournament
        with self._lock:
            known = self._states.get(tournament)
            if known is None or known.epoch != epoch or known.state.head.seq <= state.head.seq:
                self._states[tournament] = Cached(epoch, state)
            self._states.move_to_end(tournament)
            while len(self._states) > 1 and self._is_too_large():
                self._states.popitem(last=False)

    def _is_too_large(self) -> bool:
        matches = sum(len(state.match_streams) for _, state in self._states.values())
        return len(self._states) > MOST_TOURNAMENTS or matches > 2 * MOST_MATCHES
