"""Folding one match's entries, or a tournament's own, into its state."""

from collections.abc import Callable
from typing import Generic, TypeVar

from service.domain.refusals import Refusal
from service.domain.state import State
from service.events.corrections import EventVoided, Timeline
from service.events.entry import Entry

S = TypeVar("S", bound=State)


class Stream(State, Generic[S]):
    """Folding never fails: an entry that the rules refuse is kept and noted. Deciding is folding, and then asking."""

    def __init__(self, start: Callable[..., S], *premises: object) -> None:
        self.timeline = Timeline()
        self._start, self._premises = start, premises
        self._state: S | None = self.blank()  # None after a correction, until somebody asks: a run of them folds once
        self._misfits: dict[int, Refusal] = {}
        self._bad_corrections: dict[int, Refusal] = {}

    @property
    def version(self) -> int:
        return len(self.timeline.entries)

    @property
    def state(self) -> S:
        return self.settle() if self._state is None else self._state

    @property
    def refusals(self) -> dict[int, Refusal]:
        """By seq: why each entry that is not voided still does not count."""
        self.settle()
        return self._misfits | self._bad_corrections

    def refusal_of(self, entry: Entry) -> Refusal | None:
        """Why it does not count. A void is never folded, so asking about one folds nothing again."""
        return (self._bad_corrections if isinstance(entry.event, EventVoided) else self.refusals).get(entry.seq)

    def add(self, entry: Entry) -> None:
        try:
            if self.timeline.add(entry):
                self._state = None
            elif self._state is not None:
                entry.event.apply(self._state, entry)
        except Refusal as refusal:
            noted = self._misfits if self.timeline.order[-1:] == [entry.seq] else self._bad_corrections
            noted[entry.seq] = refusal.with_traceback(None)

    def blank(self) -> S:
        """The state before any entry."""
        return self._start(*self._premises)

    def assume(self, *premises: object) -> None:
        """Folds again if what the stream starts from has changed."""
        if premises != self._premises:
            self._premises, self._state = premises, None

    def settle(self) -> S:
        if self._state is None:
            state, misfits = self.blank(), dict[int, Refusal]()
            for entry in self.timeline.counted():
                try:
                    entry.event.apply(state, entry)
                except Refusal as refusal:
                    misfits[entry.seq] = refusal.with_traceback(None)
            self._misfits, self._state = misfits, state  # only now, so that a fork never sees it half folded
        return self._state
