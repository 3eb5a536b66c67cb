"""Folding: applying entries to a state, in order."""

from collections.abc import Iterable

from service.domain.event import Explanation
from service.domain.refusals import Refusal
from service.domain.state import State
from service.events.entry import Entry
from service.events.errors import DamagedLog


def apply(state: State, entry: Entry) -> Explanation:
    """Changes the state by the event's rule, or raises `Refusal` and changes nothing."""
    try:
        return entry.event.apply(state, entry)
    except Refusal:
        raise
    except Exception as fault:  # the state may be half changed, so no score can be given
        raise DamagedLog(
            entry.seq, f"cannot be scored: the rule of {entry.event.kind} fails with {fault!r}."
        ) from fault


def apply_or_ignore(state: State, entry: Entry) -> Explanation | Refusal:
    """For an entry that is in the log. After a correction it may no longer fit, and then it is passed over."""
    try:
        return apply(state, entry)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def fold(state: State, entries: Iterable[Entry]) -> dict[int, Refusal]:
    """Returns why each entry that does not fit was ignored, by seq."""
    return {entry.seq: outcome for entry in entries if isinstance(outcome := apply_or_ignore(state, entry), Refusal)}
