"""Writes that wait for the same lock go through it together, and share one transaction and one flush."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from service.events.errors import Unavailable

J = TypeVar("J")


def _held_lock() -> threading.Lock:
    lock = threading.Lock()
    lock.acquire()
    return lock


@dataclass(eq=False)
class _Place(Generic[J]):
    job: J
    called: threading.Lock = field(default_factory=_held_lock)  # released when the job is done, or is to lead
    leads: bool = False
    fault: BaseException | None = None


class GroupCommit(Generic[J]):
    """The first thread in a line does the work of all that are behind it, so nobody ever waits for company."""

    def __init__(self) -> None:
        self._lines: dict[str, list[_Place[J]]] = {}
        self._lock = threading.Lock()  # a line is opened, joined and closed in several steps

    def travel(self, line: str, job: J, carry: Callable[[Callable[[], list[J]]], None]) -> None:
        """Returns once some thread's `carry` has done the job, and raises what that raised.

        `carry` gets a function that boards the jobs then in line. It calls that once, as late as it can.
        """
        place = _Place(job)
        with self._lock:
            waiting = self._lines.setdefault(line, [])
            place.leads = not waiting
            waiting.append(place)
        if not place.leads:
            place.called.acquire()
        if place.leads:
            self._lead(line, waiting, carry)
        if place.fault:
            raise place.fault

    def _lead(self, line: str, waiting: list[_Place[J]], carry: Callable[[Callable[[], list[J]]], None]) -> None:
        aboard: list[_Place[J]] = []

        def board() -> list[J]:
            aboard[:] = waiting
            return [place.job for place in aboard]

        try:
            carry(board)
        except BaseException as fault:
            if not aboard:  # a locked database would keep each of those behind waiting as long again
                aboard[:] = waiting if isinstance(fault, Unavailable) else waiting[:1]
            for place in aboard:
                place.fault = fault
        with self._lock:
            del waiting[: len(aboard)]
            if waiting:
                waiting[0].leads = True
                waiting[0].called.release()
            else:
                del self._lines[line]
        for place in aboard[1:]:
            place.called.release()
