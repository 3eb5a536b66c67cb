"""A client's connection, and how long the server waits for it."""

import socket
from contextlib import suppress
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, Any

from waitress.channel import HTTPChannel
from waitress.task import WSGITask

from service.server.requests import TOO_SLOW, Refusing, Request

if TYPE_CHECKING:
    from service.server.loop import HttpServer

# A request or an answer may stand still for this long. Each byte earns time back, so it must average this rate.
PATIENCE_SECONDS = 30
SLOWEST_BYTES_A_SECOND = 500
PATIENCE_WHEN_STOPPING = 5


class Answering(WSGITask):  # type: ignore[misc]
    channel: "Connection"
    request: Request

    def start(self) -> None:
        super().start()
        # A client that asks again without reading would have an answer buffered, or a file opened, for each request.
        if self.request.is_cut_off or self.channel.total_outbufs_len:
            super().set_close_on_finish()

    def finish(self) -> None:
        super().finish()
        self.channel.flush()

    def set_close_on_finish(self) -> None:
        """waitress closes after any answer of no stated length, but a 304 or a 204 needs none."""
        if self.has_body or self.request.connection_close:
            super().set_close_on_finish()


class Connection(HTTPChannel):  # type: ignore[misc]
    server: "HttpServer"
    request: Request | None
    total_outbufs_len: int
    will_close: bool
    watched_for = 0  # the selector's event, if any
    task_class, error_task_class = Answering, Refusing

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.deadline = monotonic() + PATIENCE_SECONDS
        self._has_unread_input = self._is_draining = False

    def parser_class(self, _adjustments: object) -> Request:
        self.deadline = monotonic() + PATIENCE_SECONDS
        return Request(self.adj, self.server.app)

    @property
    def buffered_bytes(self) -> int:
        return self.total_outbufs_len + (self.request.bytes_received if self.request else 0)

    def is_overdue(self, *, stopping: bool) -> bool:
        if not stopping:
            return monotonic() > self.deadline
        return not self.buffered_bytes or monotonic() > self.deadline - PATIENCE_SECONDS + PATIENCE_WHEN_STOPPING

    def received(self, data: bytes) -> bool:
        self._credit(len(data))
        return not self._is_draining and super().received(data)

    def send(self, data: bytes, do_close: bool = True) -> int:
        sent: int = super().send(data, do_close)
        self._credit(sent)
        return sent

    def flush(self) -> None:
        """Sends as much as the socket takes at once. The loop sends the rest."""
        self._flush_exception(self._flush_some_if_lockable, do_close=False)

    def _credit(self, size: int) -> None:
        self.deadline = min(self.deadline + size / SLOWEST_BYTES_A_SECOND, monotonic() + PATIENCE_SECONDS)

    def service(self) -> None:
        self._has_unread_input = self.requests[0].is_cut_off
        self.deadline = inf  # the time that the application takes is not the client's
        try:
            super().service()
        finally:
            self._credit(0)
            self.server.hand_back(self)

    def time_out(self) -> None:
        """A client that has begun a request is told why."""
        if self.request is None or self.total_outbufs_len:
            self.drop()
            return
        request, self.request = self.request, None
        request.error = TOO_SLOW
        self.requests.append(request)
        self.server.add_task(self)

    def handle_close(self) -> None:
        """Closing on unread input would reset the connection, and a client that is still sending would never see its
        refusal. So the rest is read and thrown away."""
        if self._has_unread_input and self.will_close and not self._is_draining:
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                self._is_draining, self.will_close = True, False
                return
        self.drop()

    def drop(self) -> None:
        if self.request:
            self.request.close()
        self.server.unwatch(self)
        super().handle_close()
