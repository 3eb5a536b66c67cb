"""The threads that run the application."""

import threading
from collections import deque
from queue import SimpleQueue

from service.http.monitoring import log
from service.server.connection import Connection


class Threads:
    """A request gets the thread that finished last, whose memory is still in the processor's cache. waitress's own pool
    would use them all in turn."""

    def __init__(self, count: int) -> None:
        self._idle: list[SimpleQueue[Connection]] = []  # each thread's inbox
        self._waiting: deque[Connection] = deque()  # while no thread is idle
        self._lock = threading.Lock()
        for _ in range(count):
            threading.Thread(target=self._work, daemon=True).start()

    def add_task(self, connection: Connection) -> None:
        with self._lock:
            if self._idle:
                self._idle.pop().put(connection)
            else:
                self._waiting.append(connection)

    def _work(self) -> None:
        inbox: SimpleQueue[Connection] = SimpleQueue()
        while True:
            with self._lock:
                if self._waiting:
                    inbox.put(self._waiting.popleft())
                else:
                    self._idle.append(inbox)
            try:
                inbox.get().service()
            except BaseException:  # or the server would be left with one thread fewer
                log.exception("A request failed outside the application")
