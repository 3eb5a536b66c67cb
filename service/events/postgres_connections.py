"""Connections to a PostgreSQL server that may restart, freeze or vanish."""

import select
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from service.events.database import PATIENCE_SECONDS

# Each holds unless the URL has its own. The operating system then notices a vanished host within 20 seconds.
TIMEOUTS = {
    "connect_timeout": PATIENCE_SECONDS,
    "tcp_user_timeout": 20_000,
    "keepalives_idle": 5,
    "keepalives_interval": 5,
    "keepalives_count": 3,
}
ANSWER_SECONDS = PATIENCE_SECONDS + 3  # a statement may wait that long for a lock
PING_SECONDS = 2
_TRUSTED_SECONDS = 1


class TimedConnection(psycopg.Connection[Any]):
    """A frozen server's host still acknowledges every packet, so only the client can give up on it."""

    _patience: float | None = ANSWER_SECONDS

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, self._patience)
        except psycopg.OperationalError as error:
            if self.pgconn.transaction_status != psycopg.pq.TransactionStatus.ACTIVE:
                raise
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer within {self._patience} seconds") from error

    @contextmanager
    def waiting(self, seconds: float | None) -> Iterator[None]:
        self._patience = seconds
        try:
            yield
        finally:
            self._patience = ANSWER_SECONDS


class Connector:
    """While the server does not answer, one thread at a time tries it, and the others fail at once. If they all
    waited, requests would pile up behind them, health checks included."""

    def __init__(self) -> None:
        self._is_silent = False
        self._trying = threading.Lock()

    def connect(self, _dialect: object, _record: object, arguments: Any, options: dict[str, Any]) -> TimedConnection:
        is_first = self._trying.acquire(blocking=False)
        try:
            if self._is_silent and not is_first:
                raise psycopg.OperationalError("the last attempt to connect got no answer")
            connection = TimedConnection.connect(*arguments, **options)
        except psycopg.errors.ConnectionTimeout:
            self._is_silent = True
            raise
        finally:
            if is_first:
                self._trying.release()
        self._is_silent = False
        _configure(connection)
        return connection


def _configure(connection: TimedConnection) -> None:
    # A server tuned for speed may acknowledge before the disk has. Stricter settings are left alone.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
    # A host that dies in mid-write must not keep its tournament's head row locked.
    connection.execute("SET idle_in_transaction_session_timeout = '2min'")


def check_alive(connection: TimedConnection, record: ConnectionPoolEntry, _proxy: object) -> None:
    """The server may have restarted, or closed the connection. If it has, it said so, and the socket is readable.
    Only one that has been idle is worth a round trip as well, for a network that dropped it in silence."""
    now = time.monotonic()
    last_used, record.info["used"] = record.info.get("used", now), now
    try:
        if now - last_used > _TRUSTED_SECONDS or _is_readable(connection.fileno()):
            with connection.waiting(PING_SECONDS):
                connection.execute("SELECT 1")
    except psycopg.Error as error:
        raise DisconnectionError from error


def _is_readable(descriptor: int) -> bool:
    if sys.platform == "win32":
        return bool(select.select([descriptor], [], [], 0)[0])
    poller = select.poll()  # `select` takes only the first 1,024 descriptors here
    poller.register(descriptor, select.POLLIN)
    return bool(poller.poll(0))
