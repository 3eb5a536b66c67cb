"""SQLite: the default, with no set-up."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, NullPool, create_engine, event, text
from sqlalchemy.exc import DBAPIError

from service.events.database import BUSY, CANNOT_OPEN, FULL, PATIENCE_SECONDS, POOL_SIZE, READ_ONLY, Database
from service.events.errors import DamagedDatabase, Unavailable, UnusableDatabase
from service.events.statements import Statement
from service.events.writer_lock import WriterLock

DAMAGED = (
    "The file is damaged, or is not a database. Stop Warledger, and move the file to another folder together with "
    "the files named like it that end in -wal and -shm: the first may hold the latest entries. Then restore a backup "
    "or import an export."
)
_EXPLANATIONS = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_PROTOCOL: BUSY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: CANNOT_OPEN,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_BEGIN, _BEGIN_IMMEDIATE = Statement(text("BEGIN")), Statement(text("BEGIN IMMEDIATE"))


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            creator=partial(self._open, "rw"),  # never a new file, should this one be moved while in use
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
    def reading(self) -> Iterator[Connection]:
        with self.querying() as connection:
            _BEGIN.run(connection)
            yield connection

    @contextmanager
    def writing(self, patience: float | None = PATIENCE_SECONDS) -> Iterator[Connection]:
        with self._lock.held(patience), self.querying() as connection, connection.begin():
            _BEGIN_IMMEDIATE.run(connection)
            yield connection

    def lock_of(self, tournament: str) -> str:
        return "database"

    def administering(self) -> AbstractContextManager[Connection]:
        return self.writing(patience=None)

    def inspecting(self) -> AbstractContextManager[Connection]:
        # Closing an ordinary connection would write the WAL back into the file.
        return self._connected(create_engine("sqlite://", creator=partial(self._open, "ro"), poolclass=NullPool))

    def check_sound(self) -> None:
        wal, shm = Path(f"{self.path}-wal"), Path(f"{self.path}-shm")
        if _size(wal) and not _size(self.path):  # SQLite would delete the WAL
            raise UnusableDatabase(
                f"{self.path} is missing or empty, but {wal.name} beside it holds that database's latest entries. "
                f"Put the database back, or move {wal.name} and {shm.name} to where it went."
            )
        if not self.exists():
            return
        try:
            with self.inspecting() as connection:
                is_sound = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() == "ok"
        except Unavailable as fault:
            if str(fault) != DAMAGED:
                raise
            is_sound = False
        if not is_sound:
            names = ", ".join(file.name for file in (self.path, wal, shm) if file.exists())
            raise DamagedDatabase(f"Cannot open {self.path}. {DAMAGED} The files to move: {names}.")

    def prepare_for_writes(self) -> None:
        """Without WAL mode, one reader would make writes fail. A file keeps its mode, and a backup's is another."""
        if not self.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch()
        try:
            with self._lock.held(None), self.querying() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except Unavailable as fault:
            if str(fault) not in (READ_ONLY, CANNOT_OPEN):  # reads can go on
                raise

    def erase_deleted(self) -> bool:
        try:
            with self._lock.held(PATIENCE_SECONDS), self.querying() as connection:
                connection.exec_driver_sql("VACUUM")  # pages that were rearranged keep copies of their old rows
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        except Unavailable:
            return False
        return not is_busy

    def keep_copy(self, label: str) -> None:
        copy = self.path.with_name(f"{self.path.name}.{label}.bak")
        unfinished = copy.with_suffix(".partial")
        self.copy_to(unfinished)
        unfinished.replace(copy)

    def copy_to(self, path: Path) -> None:
        """One moment of it, with whatever is still in its WAL. It stays as it is."""
        with self.inspecting() as source, closing(sqlite3.connect(path)) as target:
            try:
                cast(sqlite3.Connection, source.connection.driver_connection).backup(target)
            except sqlite3.Error as error:
                raise DBAPIError("backup", None, error) from error

    def _open(self, mode: str) -> sqlite3.Connection:
        # pysqlite's own transaction handling leaves DDL out and defers the write lock, so BEGIN is ours.
        address = f"{self.path.as_uri()}?mode={mode}"
        return sqlite3.connect(
            address, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )

    def _explain(self, error: BaseException) -> str | None:
        explanation = _EXPLANATIONS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)  # the rest is a finer code
        if explanation == READ_ONLY:
            self.engine.dispose()  # a connection that was opened read-only stays so
        return explanation


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _configure(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # so that a purge overwrites what it deletes
