"""PostgreSQL: for several hosts, or many tournaments at once."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import cast

import psycopg
from psycopg.conninfo import make_conninfo
from sqlalchemy import URL, Connection, create_engine, event, text

from service.events.database import BUSY, FULL, PATIENCE_SECONDS, POOL_SIZE, READ_ONLY, Database
from service.events.errors import Unavailable, UnusableDatabase
from service.events.postgres_connections import TIMEOUTS, Connector, TimedConnection, check_alive
from service.events.statements import Statement

_ADMINISTRATION_LOCK = 0x5741524C  # any number that all hosts agree on
_UNREACHABLE = "The database server cannot be reached, or is restarting."
_NOT_UTF8 = "The database's encoding cannot hold every name. It should be UTF8."
_EXPLANATIONS = {"55P03": BUSY, "40P01": BUSY, "53100": FULL, "25006": READ_ONLY, "22P05": _NOT_UTF8}  # by SQLSTATE
_BEGIN_READING = Statement(text("BEGIN ISOLATION LEVEL REPEATABLE READ"))
# A writer that waited for the head row must see what it waited for.
_BEGIN_WRITING = Statement(text("BEGIN ISOLATION LEVEL READ COMMITTED"))


class Postgres(Database):
    def __init__(self, url: URL) -> None:
        timeouts = {name: str(value) for name, value in TIMEOUTS.items() if name not in url.query}
        engine = create_engine(
            url.set(drivername="postgresql+psycopg").update_query_dict(timeouts),
            # BEGIN is ours, so that a single query is a single round trip.
            connect_args={"client_encoding": "utf8", "autocommit": True},
            pool_size=POOL_SIZE,
            pool_timeout=PATIENCE_SECONDS,
            pool_use_lifo=True,  # so that few connections do the work, each with its statements prepared
            pool_reset_on_return=None,  # `_begun` ends every transaction
            hide_parameters=True,
        )
        event.listen(engine, "do_connect", Connector().connect)
        event.listen(engine, "checkout", check_alive)
        super().__init__(engine)

    def check_sound(self) -> None:
        try:
            with self.querying():
                return
        except Unavailable as fault:
            cause = fault.__cause__
            if isinstance(cause, psycopg.errors.ConnectionTimeout) or not self._is_running():
                raise
        raise UnusableDatabase(
            f"PostgreSQL is running, but does not open {self.location}: {str(cause).rpartition('FATAL:')[2].strip()}. "
            "If the database is missing, make it with createdb. Otherwise check the user and the password."
        )

    def _is_running(self) -> bool:
        _, options = self.engine.dialect.create_connect_args(self.engine.url)
        address = make_conninfo(**{name: value for name, value in options.items() if name != "context"})
        return psycopg.pq.PGconn.ping(address.encode()) == psycopg.pq.Ping.OK

    def drawback(self) -> str | None:
        with self.querying() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding in ("UTF8", "SQL_ASCII"):  # the second stores any bytes as they are
            return None
        return (
            f"{self.location} has the encoding {encoding}, which cannot hold every name. Use a UTF8 database, "
            "as made by: createdb --encoding=UTF8 --template=template0 NAME"
        )

    def reading(self) -> AbstractContextManager[Connection]:
        return self._begun(_BEGIN_READING)

    def writing(self) -> AbstractContextManager[Connection]:
        return self._begun(_BEGIN_WRITING)

    def lock_of(self, tournament: str) -> str:
        return tournament

    @contextmanager
    def _begun(self, begin: Statement) -> Iterator[Connection]:
        # A read commits too: a rollback would drop psycopg's prepared statements.
        with self.querying() as connection, connection.begin():
            begin.run(connection)
            yield connection

    @contextmanager
    def administering(self) -> Iterator[Connection]:
        with self.writing() as connection, cast(TimedConnection, connection.connection.driver_connection).waiting(None):
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADMINISTRATION_LOCK})")
            yield connection

    def _explain(self, error: BaseException) -> str | None:
        unreachable = isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        return _EXPLANATIONS.get(getattr(error, "sqlstate", ""), _UNREACHABLE if unreachable else None)
