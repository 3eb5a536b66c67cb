"""The statements that run for every request, or for every entry of a replay.

They are written in SQLAlchemy Core, compiled once, and run on the driver's own cursor. SQLAlchemy's execution would
cost several times what SQLite does. They bind and return only text and integers, which need no conversion.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import ClauseElement, Connection, text
from sqlalchemy.dialects.postgresql import psycopg
from sqlalchemy.dialects.sqlite import pysqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

_DIALECTS = (pysqlite.dialect(paramstyle="named"), psycopg.dialect(paramstyle="pyformat"))  # type: ignore[no-untyped-call]


class Statement:
    def __init__(self, clause: ClauseElement) -> None:
        compiled = {dialect.name: clause.compile(dialect=dialect) for dialect in _DIALECTS}
        self._sql = {
            name: (str(form), {key: value for key, value in (form.params or {}).items() if value is not None})
            for name, form in compiled.items()
        }

    def rows(self, connection: Connection, **values: object) -> list[Any]:
        sql, constants = self._sql[connection.dialect.name]
        try:
            rows: list[Any] = self._cursor(connection).execute(sql, constants | values).fetchall()
        except connection.dialect.loaded_dbapi.Error as error:
            raise _as_sqlalchemy_would(connection, sql, error) from error
        if len(rows) > 1:
            del connection.info[self]  # the cursor would keep them in memory
        return rows

    def run(self, connection: Connection, each: Sequence[Mapping[str, object]] = ({},)) -> None:
        """Once for each set of values, which must bind every parameter."""
        sql, _ = self._sql[connection.dialect.name]
        try:
            if len(each) == 1:
                self._cursor(connection).execute(sql, each[0])
            elif each:
                self._cursor(connection).executemany(sql, each)
        except connection.dialect.loaded_dbapi.Error as error:
            raise _as_sqlalchemy_would(connection, sql, error) from error

    def _cursor(self, connection: Connection) -> Any:
        """One for each statement and connection: a new psycopg cursor has to find its converters again."""
        cursors = connection.info
        if self not in cursors:
            cursors[self] = connection.connection.cursor()
        return cursors[self]


def _as_sqlalchemy_would(connection: Connection, sql: str, error: Any) -> Exception:
    if connection.dialect.is_disconnect(error, connection.connection, None):
        connection.invalidate(error)
    is_constraint = isinstance(error, connection.dialect.loaded_dbapi.IntegrityError)
    return (IntegrityError if is_constraint else DBAPIError)(sql, None, error)


_SAVEPOINT, _RELEASE, _UNDO = (Statement(text(f"{verb} part")) for verb in ("SAVEPOINT", "RELEASE", "ROLLBACK TO"))


@contextmanager
def savepoint(connection: Connection) -> Iterator[None]:
    """If the block breaks a constraint, it alone is undone."""
    _SAVEPOINT.run(connection)
    try:
        yield
    except IntegrityError:
        _UNDO.run(connection)
        raise
    _RELEASE.run(connection)
