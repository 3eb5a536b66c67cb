"""One thread reads every request, and sends whatever part of an answer its socket did not take at once. The
application's threads see only whole requests, and never wait for a client.

The parsing and the buffers are waitress's. Its own loop asks every connection for its state at every turn, so a
thousand stalled ones would slow each request. This loop looks only at those that are ready.
"""

import socket
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from selectors import EVENT_READ, EVENT_WRITE, DefaultSelector
from time import monotonic

from flask import Flask
from waitress import wasyncore
from waitress.server import TcpWSGIServer

from service.http.throttles import COSTLY_IN_LINE, READS_IN_LINE
from service.server.connection import Connection
from service.server.requests import MAX_HEAD_BYTES, MAX_REQUEST_BYTES
from service.server.threads import Threads

THREADS = COSTLY_IN_LINE + READS_IN_LINE + 4  # so that four are free for writes when both lines are full
GRACE_SECONDS = 30
TICK_SECONDS = 0.25
SEND_BYTES = 64 * 1024  # fewer wait for the end of their answer, so that its head and body are sent together
BUFFERED_BYTES = 320 * 1024 * 1024  # of all connections together, in memory and in temporary files

Background = Callable[[], AbstractContextManager[object]]  # work that each serving process does while it serves


class HttpServer(TcpWSGIServer):  # type: ignore[misc]
    active_channels: dict[int, Connection]

    def __init__(self, app: Flask, listener: socket.socket, most_connections: int) -> None:
        self.app, self._most_connections = app, most_connections
        self._selector = DefaultSelector()
        super().__init__(
            app,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            dispatcher=Threads(THREADS),
            backlog=2048,
            ident="Warledger",
            recv_bytes=64 * 1024,
            max_request_header_size=MAX_HEAD_BYTES,
            max_request_body_size=MAX_REQUEST_BYTES,
            inbuf_overflow=256 * 1024,
            outbuf_overflow=16 * 1024 * 1024,  # so that reads go on when the disk is full
            outbuf_high_watermark=2**62,  # beyond it a thread would wait for the client
            clear_untrusted_proxy_headers=False,  # WARLEDGER_TRUSTED_PROXIES decides instead
        )
        self.adj.send_bytes = SEND_BYTES
        for source in (self, self.trigger):
            self._selector.register(source._fileno, EVENT_READ, source)

    def serve_until(self, is_stopping: Callable[[], bool], heartbeat: Callable[[], None] = lambda: None) -> None:
        """Then it takes no new connection, and finishes the requests in hand."""
        while not is_stopping():
            self._tick(heartbeat)
        self._selector.unregister(self._fileno)
        wasyncore.dispatcher.close(self)
        give_up = monotonic() + GRACE_SECONDS
        while self.active_channels and monotonic() < give_up:
            self._tick(heartbeat, stopping=True)

    def _tick(self, heartbeat: Callable[[], None], *, stopping: bool = False) -> None:
        ends = monotonic() + TICK_SECONDS
        while (left := ends - monotonic()) > 0:
            for key, _ in self._selector.select(left):
                if isinstance(key.data, Connection):
                    self._attend(key.data)
                else:
                    wasyncore.read(key.data)
        heartbeat()
        self._drop_beyond_the_buffers()
        for connection in self._waiting():
            if connection.is_overdue(stopping=stopping):
                connection.time_out()
                self.watch(connection)

    def _attend(self, connection: Connection) -> None:
        if connection.requests:  # a thread has it, so what its client has sent since must wait
            self.unwatch(connection)
        elif connection.watched_for:  # or it was dropped since the select
            (wasyncore.write if connection.writable() else wasyncore.read)(connection)
        self.watch(connection)  # also after `unwatch`, since the thread may have finished just before that

    def channel_class(self, *arguments: object, **options: object) -> None:
        """waitress calls this with each connection that it accepts. A full house drops its most stalled one."""
        self.watch(Connection(*arguments, **options))
        if len(self.active_channels) > self._most_connections:
            min(self._waiting(), key=lambda connection: connection.deadline).drop()

    def _drop_beyond_the_buffers(self) -> None:
        held = 0
        for connection in sorted(self._waiting(), key=lambda connection: connection.deadline, reverse=True):
            size = connection.buffered_bytes
            if size and held > BUFFERED_BYTES:
                connection.drop()
            held += size

    def _waiting(self) -> list[Connection]:
        """Those that wait for their client, rather than for the application."""
        return [connection for connection in list(self.active_channels.values()) if not connection.requests]

    def watch(self, connection: Connection) -> None:
        """For whatever it needs next. One that a thread has is left as it is: mostly it needs the same afterwards."""
        if connection._fileno is None or connection.requests:
            return
        wanted = EVENT_WRITE if connection.writable() else EVENT_READ
        if wanted != connection.watched_for:
            self.unwatch(connection)
            connection.watched_for = self._selector.register(connection._fileno, wanted, connection).events

    def unwatch(self, connection: Connection) -> None:
        if connection.watched_for:
            connection.watched_for = 0
            self._selector.unregister(connection._fileno)

    def hand_back(self, connection: Connection) -> None:
        """From the thread that has answered its request. The loop is woken only if there is something to change."""
        if connection.writable() or connection.watched_for != EVENT_READ:
            self.trigger.pull_trigger(partial(self.watch, connection))

    def pull_trigger(self) -> None:
        """waitress would wake the loop at each write; `hand_back` does so at most once."""
