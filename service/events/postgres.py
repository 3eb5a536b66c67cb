"""PostgreSQL: for several hosts, or many tournaments at once."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from service.events.database import BUSY, FULL, PATIENCE_SECONDS, POOL_SIZE, READ_ONLY, Database
from service.events.errors import UnusableDatabase

_ADMINISTRATION_LOCK = 0x5741524C  # any number that all hosts agree on
_EXPLANATIONS = {"55P03": BUSY, "40P01": BUSY, "53100": FULL, "25006": READ_ONLY}  # by SQLSTATE
_UNREACHABLE = "The database server cannot be reached, or is restarting."


class Postgres(Database):
    def __init__(self, url: URL) -> None:
        try:
            engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={
                    "client_encoding": "utf8",
                    "connect_timeout": PATIENCE_SECONDS,
                    "tcp_user_timeout": 20_000,
                },
                pool_size=POOL_SIZE,
                pool_timeout=PATIENCE_SECONDS,
                pool_pre_ping=True,  # the server may have restarted, or closed an idle connection
                isolation_level="READ COMMITTED",  # a writer that waited for the head row must see what it waited for
                hide_parameters=True,
            )
        except ImportError:
            raise UnusableDatabase("PostgreSQL needs the postgresql extra: pip install '.[postgresql]'.") from None
        event.listen(engine, "connect", _configure)
        super().__init__(engine)
        self._snapshots = engine.execution_options(isolation_level="REPEATABLE READ")

    def _snapshot(self) -> AbstractContextManager[Connection]:
        return self._snapshots.begin()  # committing, where a rollback would drop psycopg's prepared statements

    def _transaction(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    @contextmanager
    def _exclusive_transaction(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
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
    connection.commit()
