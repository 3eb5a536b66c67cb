"""PostgreSQL: for several hosts, or many tournaments at once."""

import selectors
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, text
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from service.events.database import BUSY, FULL, PATIENCE_SECONDS, POOL_SIZE, READ_ONLY, Database
from service.events.errors import UnusableDatabase
from service.events.statements import Statement

_ADMINISTRATION_LOCK = 0x5741524C  # any number that all hosts agree on
_EXPLANATIONS = {"55P03": BUSY, "40P01": BUSY, "53100": FULL, "25006": READ_ONLY}  # by SQLSTATE
_UNREACHABLE = "The database server cannot be reached, or is restarting."
_BEGIN_READING = Statement(text("BEGIN ISOLATION LEVEL REPEATABLE READ"))
# A writer that waited for the head row must see what it waited for.
_BEGIN_WRITING = Statement(text("BEGIN ISOLATION LEVEL READ COMMITTED"))
_TRUSTED_SECONDS = 1


class Postgres(Database):
    def __init__(self, url: URL) -> None:
        try:
            engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={
                    "client_encoding": "utf8",
                    "connect_timeout": PATIENCE_SECONDS,
                    "tcp_user_timeout": 20_000,
                    "autocommit": True,  # BEGIN is ours, so that a single query is a single round trip
                },
                pool_size=POOL_SIZE,
                pool_timeout=PATIENCE_SECONDS,
                pool_use_lifo=True,  # so that few connections do the work, each with its statements prepared
                hide_parameters=True,
            )
        except ImportError:
            raise UnusableDatabase("PostgreSQL needs the postgresql extra: pip install '.[postgresql]'.") from None
        event.listen(engine, "connect", _configure)
        event.listen(engine, "checkout", _check_alive)
        super().__init__(engine)

    def _snapshot(self) -> AbstractContextManager[Connection]:
        return self._begun(_BEGIN_READING)

    def _transaction(self) -> AbstractContextManager[Connection]:
        return self._begun(_BEGIN_WRITING)

    @contextmanager
    def _begun(self, begin: Statement) -> Iterator[Connection]:
        # A read commits too: a rollback would drop psycopg's prepared statements.
        with self.engine.begin() as connection:
            begin.run(connection)
            yield connection

    @contextmanager
    def _exclusive_transaction(self) -> Iterator[Connection]:
        with self._transaction() as connection:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADMINISTRATION_LOCK})")
            yield connection

    def _explain(self, error: BaseException) -> str | None:
        from psycopg import InterfaceError, OperationalError

        unreachable = isinstance(error, OperationalError | InterfaceError)
        return _EXPLANATIONS.get(getattr(error, "sqlstate", ""), _UNREACHABLE if unreachable else None)


def _configure(connection: Any, _record: object) -> None:
    # A server tuned for speed may acknowledge before the disk has. Stricter settings are left alone.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
    # A host that dies in mid-write must not keep its tournament's head row locked.
    connection.execute("SET idle_in_transaction_session_timeout = '2min'")


def _check_alive(connection: Any, record: ConnectionPoolEntry, _proxy: object) -> None:
    """The server may have restarted, or closed the connection. If it has, it said so, and the socket is readable.
    Only one that has been idle is worth a round trip as well, for a network that dropped it in silence."""
    from psycopg import Error

    now = time.monotonic()
    last_used, record.info["used"] = record.info.get("used", now), now
    try:
        if now - last_used > _TRUSTED_SECONDS or _is_readable(connection.fileno()):
            connection.execute("SELECT 1")
    except Error as error:
        raise DisconnectionError from error


def _is_readable(descriptor: int) -> bool:
    with selectors.DefaultSelector() if sys.platform == "win32" else selectors.PollSelector() as selector:
        selector.register(descriptor, selectors.EVENT_READ)
        return bool(selector.select(0))
