"""One match's entries, or the tournament's own, and the state that they fold into."""

from collections.abc import Callable
from itertools import takewhile
from typing import Generic, Self, TypeVar

from service.domain.refusals import Refusal
from service.domain.state import State, shallow_copy
from service.events.corrections import EventVoided, Timeline, is_correction
from service.events.entry import Entry
from service.projections.fold import apply, fold

S_co = TypeVar("S_co", bound=State, covariant=True)


class Stream(Generic[S_co]):
    def __init__(self, blank: Callable[[], S_co]) -> None:
        self.blank = blank  # makes the state before any entry
        self.timeline = Timeline()
        self.size = 0  # of its entries together
        self._state: S_co | None = None  # None until it is asked for, so that a run of corrections folds once
        self._shares_state = False  # with a fork, until either takes an entry
        self._misfits: dict[int, Refusal] = {}
        self._decided: tuple[Entry, S_co] | None = None  # the last entry that was tried, and the state after it

    def fork(self, blank: Callable[[], S_co] | None = None) -> Self:
        """A copy that can take entries without changing this one. With another `blank`, it is folded again."""
        fork = shallow_copy(self)
        fork.timeline, fork.blank = self.timeline.fork(), blank or self.blank
        fork._state = None if blank else self._state
        fork._shares_state = self._shares_state = True
        return fork

    @property
    def version(self) -> int:
        return len(self.timeline.entries)

    @property
    def state(self) -> S_co:
        return self._state or self.fold_if_needed()

    @property
    def refusals(self) -> dict[int, Refusal]:
        """By seq: why each entry that is not voided still does not count."""
        self.fold_if_needed()
        return self._misfits | self.timeline.refusals

    def state_before(self, entry: Entry) -> S_co:
        """A copy of the state that a new entry applies to: the latest, or for an insertion, the one at its place."""
        if entry.before is None:
            return self.state.fork()
        state, earlier = self.blank(), set(takewhile(lambda seq: seq != entry.before, self.timeline.order))
        fold(state, (each for each in self.timeline.counted() if each.seq in earlier))
        return state

    def state_after(self, entry: Entry) -> S_co:
        """What a new entry would make of that. Raises `Refusal` if it does not fit. The stream stays as it is."""
        self.timeline.check_correction(entry)
        if isinstance(entry.event, EventVoided):
            corrected = self.fork()
            corrected.evolve(entry)
            return corrected.state
        state = self.state_before(entry)
        apply(state, entry)
        self._decided = entry, state
        return state

    def evolve(self, entry: Entry) -> None:
        """Takes an entry of the log. One that does not fit is kept, and listed among the refusals."""
        self.timeline.add(entry)
        self.size += entry.size
        if self._state is None or is_correction(entry):
            self._state = None
        elif self._decided and self._decided[0] is entry:
            self._state = self._decided[1]
        else:
            self._state = self._state.fork() if self._shares_state else self._state
            if misfit := fold(self._state, [entry]):
                self._misfits = self._misfits | misfit
        self._shares_state, self._decided = False, None

    def fold_if_needed(self) -> S_co:
        if self._state is None:
            state = self.blank()
            self._misfits = fold(state, self.timeline.counted())
            self._state = state  # only now, so that another thread never forks it half folded
        return self._state
