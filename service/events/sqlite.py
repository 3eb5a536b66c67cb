"""SQLite: the default, with no set-up."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, create_engine, event, text

from service.events.database import BUSY, FULL, PATIENCE_SECONDS, POOL_SIZE, READ_ONLY, Database
from service.events.errors import Unavailable, UnusableDatabase
from service.events.statements import Statement
from service.events.writer_lock import WriterLock

DAMAGED = "The file is damaged, or is not a database. Move it aside, and restore a backup or import an export."
_EXPLANATIONS = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_PROTOCOL: BUSY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "The database's file cannot be opened. Check its folder and permissions.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_BEGIN, _BEGIN_IMMEDIATE = Statement(text("BEGIN")), Statement(text("BEGIN IMMEDIATE"))


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            # pysqlite's own transaction handling leaves DDL out and defers the write lock, so BEGIN is ours.
            connect_args={"isolation_level": None, "timeout": PATIENCE_SECONDS},
            pool_size=POOL_SIZE,
            max_overflow=-1,
            pool_use_lifo=True,  # the connection used last has the warmest cache
            hide_parameters=True,
        )
        event.listen(engine, "connect", _configure)
        super().__init__(engine)
        self._lock = WriterLock(Path(f"{self.path}-lock"))

    @property
    def location(self) -> str:
        return str(self.path)

    def exists(self) -> bool:
        return self.path.exists()

    @contextmanager
    def inspecting(self) -> Iterator[Connection]:
        # Closing an ordinary connection would write the WAL back into the file.
        engine = create_engine("sqlite://", creator=self._read_only, poolclass=NullPool)
        with self._explaining_faults(), engine.connect() as connection:
            yield connection

    def check_sound(self) -> None:
        with self.inspecting() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise UnusableDatabase(f"Cannot open {self.path}. {DAMAGED}")

    def keep_copy(self, label: str) -> None:
        copy = self.path.with_name(f"{self.path.name}.{label}.bak")
        partial = copy.with_suffix(".partial")
        with closing(self._read_only()) as source, closing(sqlite3.connect(partial)) as target:
            source.backup(target)
        partial.replace(copy)

    def _read_only(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{self.path.as_uri()}?mode=ro", PATIENCE_SECONDS, uri=True)

    @contextmanager
    def _snapshot(self) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            _BEGIN.run(connection)
            yield connection

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._queued(PATIENCE_SECONDS), self.engine.begin() as connection:
            _BEGIN_IMMEDIATE.run(connection)
            yield connection

    @contextmanager
    def _exclusive_transaction(self) -> Iterator[Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._queued(None), self.engine.begin() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")  # kept by the file; not allowed in a transaction
            _BEGIN_IMMEDIATE.run(connection)
            yield connection

    @contextmanager
    def _queued(self, patience: float | None) -> Iterator[None]:
        with ExitStack() as stack:
            try:
                stack.enter_context(self._lock.held(patience))
            except OSError as error:
                raise Unavailable(
                    BUSY if isinstance(error, TimeoutError) else _EXPLANATIONS[sqlite3.SQLITE_CANTOPEN]
                ) from error
            yield

    def _explain(self, error: BaseException) -> str | None:
        explanation = _EXPLANATIONS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)  # the rest is a finer code
        if explanation == READ_ONLY:
            self.engine.dispose()  # a connection that was opened read-only stays so
        return explanation


def _configure(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # so that a purge overwrites what it deletes
