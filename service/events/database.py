"""Connections and transactions, on SQLite or PostgreSQL."""

import os
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from service.events.errors import UnusableDatabase

SQLITE_BUSY_SECONDS = 30
_EXAMPLES = "Set WARLEDGER_DATABASE_URL to something like sqlite:///warledger.db or postgresql://user@host/name."


class Database(ABC):
    """A write returns only once it is on disk. A read sees one moment of the database, however long it takes."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @property
    def location(self) -> str:
        return self.engine.url.render_as_string(hide_password=True)

    @abstractmethod
    def exists(self) -> bool: ...

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def migrating(self) -> AbstractContextManager[Connection]:
        """A write that excludes every other migration, on any host."""

    def close(self) -> None:
        """Also call this before a fork: no connection may cross one."""
        self.engine.dispose()


class Sqlite(Database):
    def __init__(self, url: URL) -> None:
        if not url.database or url.database == ":memory:":
            raise UnusableDatabase(f"An in-memory database would lose everything it acknowledged. {_EXAMPLES}")
        self.path = Path(url.database).expanduser().resolve()
        engine = create_engine(
            url.set(database=str(self.path)),
            # pysqlite's own transaction handling leaves DDL out and defers the write lock, so BEGIN is ours.
            connect_args={"isolation_level": None, "timeout": SQLITE_BUSY_SECONDS},
            pool_size=8,
            max_overflow=-1,
        )
        event.listen(engine, "connect", _configure_sqlite)
        super().__init__(engine)
        self._threads = threading.Lock()

    @property
    def location(self) -> str:
        return str(self.path)

    def exists(self) -> bool:
        return self.path.exists()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer_lock(), self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._writer_lock(), self.engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # kept by the file; not allowed in a transaction
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _writer_lock(self) -> Iterator[None]:
        """Queues writers in the kernel. SQLite's own busy handler sleeps and retries, which starves some
        writers. Checkpoints run inside a commit, so this keeps them apart from writes too."""
        if sys.platform == "win32":  # the server is one process there
            with self._threads:
                yield
        else:
            import fcntl

            descriptor = os.open(f"{self.path}-lock", os.O_RDONLY | os.O_CREAT, 0o644)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                yield
            finally:
                os.close(descriptor)


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")


class Postgres(Database):
    _MIGRATION_LOCK = 0x5741524C  # any number that all hosts agree on

    def __init__(self, url: URL) -> None:
        try:
            engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={"client_encoding": "utf8", "connect_timeout": 10},
                pool_pre_ping=True,  # the server may have restarted, or closed an idle connection
                isolation_level="READ COMMITTED",  # a writer that waited for the head row must see what it waited for
            )
        except ImportError:
            raise UnusableDatabase("PostgreSQL needs the postgresql extra: pip install '.[postgresql]'.") from None
        event.listen(engine, "connect", _configure_postgres)
        super().__init__(engine)
        self._snapshots = engine.execution_options(isolation_level="REPEATABLE READ")

    def exists(self) -> bool:
        return True

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        # Committing rather than rolling back keeps psycopg's prepared statements.
        with self._snapshots.begin() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            yield connection

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        with self.writing() as connection:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({self._MIGRATION_LOCK})")
            yield connection


def _configure_postgres(connection: Any, _record: object) -> None:
    """A server tuned for speed may acknowledge before the disk has. Stricter settings are left alone."""
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()


def connect(url: str) -> Database:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise UnusableDatabase(f"The database URL cannot be read. {_EXAMPLES}") from None
    backend = parsed.get_backend_name()
    if backend == "sqlite":
        return Sqlite(parsed)
    if backend in ("postgresql", "postgres"):
        return Postgres(parsed)
    raise UnusableDatabase(f"Warledger runs on SQLite or PostgreSQL, not on {backend}. {_EXAMPLES}")
