"""The queue in which SQLite's writers wait.

SQLite's own busy handler sleeps and retries, which starves some writers. Checkpoints run inside a commit, so this
also keeps them apart from writes.
"""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from service.events.database import BUSY, CANNOT_OPEN
from service.events.errors import Unavailable

if sys.platform != "win32":
    import fcntl


class WriterLock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._threads = threading.Lock()

    @contextmanager
    def held(self, patience: float | None) -> Iterator[None]:
        """Raises `Unavailable` after `patience` seconds."""
        try:
            release = self._acquire(patience)
        except OSError as error:
            raise Unavailable(BUSY if isinstance(error, TimeoutError) else CANNOT_OPEN) from error
        try:
            yield
        finally:
            release()

    def _acquire(self, patience: float | None) -> Callable[[], None]:
        if sys.platform == "win32":  # the server is one process there
            if not self._threads.acquire(timeout=patience or -1):
                raise TimeoutError
            return self._threads.release
        descriptor = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o644)
        try:
            _flock(descriptor, patience)
        except BaseException:
            os.close(descriptor)
            raise
        return partial(os.close, descriptor)


if sys.platform != "win32":

    def _flock(descriptor: int, patience: float | None) -> None:
        """flock has no timeout, so a thread waits for it on a duplicate of the descriptor. The lock lasts until both
        are closed: if the caller has given up by the time it comes, it is let go at once."""

        def wait(duplicate: int) -> None:
            try:
                fcntl.flock(duplicate, fcntl.LOCK_EX)
            finally:
                os.close(duplicate)

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            waiter = threading.Thread(target=wait, args=(os.dup(descriptor),), daemon=True)
            waiter.start()
            waiter.join(patience)
            if waiter.is_alive():
                raise TimeoutError from None
