"""Writes that wait for the same lock share one transaction, and so one flush to disk."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Generic, TypeVar

from service.events.errors import Unavailable

J = TypeVar("J")


@dataclass(eq=False)
class _Waiter(Generic[J]):
    job: J
    woken: SimpleQueue[bool] = field(default_factory=SimpleQueue)  # gets True to lead, or False once the job is done
    fault: BaseException | None = None


class GroupCommit(Generic[J]):
    """The first thread in a queue commits the jobs of all that are behind it. It never waits for more to arrive."""

    def __init__(self) -> None:
        self._queues: dict[str, list[_Waiter[J]]] = {}
        self._lock = threading.Lock()  # a queue is opened, joined and closed in several steps

    def submit(self, key: str, job: J, commit: Callable[[Callable[[], Iterator[J]]], None]) -> None:
        """Returns once some thread's `commit` has done the job, and raises what that raised.

        `commit` gets a function that takes the jobs then queued under `key`. It calls that once, as late as it can.
        Any that it does not draw are left for the next commit.
        """
        waiter = _Waiter(job)
        with self._lock:
            queue = self._queues.setdefault(key, [])
            is_first = not queue
            queue.append(waiter)
        if is_first or waiter.woken.get():
            self._lead(key, queue, commit)
        if waiter.fault:
            raise waiter.fault

    def _lead(self, key: str, queue: list[_Waiter[J]], commit: Callable[[Callable[[], Iterator[J]]], None]) -> None:
        group: list[_Waiter[J]] = []

        def take_jobs() -> Iterator[J]:
            for waiter in queue.copy():
                group.append(waiter)
                yield waiter.job

        try:
            commit(take_jobs)
        except BaseException as fault:
            if not group:  # a locked database would keep each of those behind waiting as long again
                group[:] = queue if isinstance(fault, Unavailable) else queue[:1]
            for waiter in group:
                waiter.fault = fault
        with self._lock:
            del queue[: len(group)]
            if queue:
                queue[0].woken.put(True)
            else:
                del self._queues[key]
        for waiter in group[1:]:
            waiter.woken.put(False)
