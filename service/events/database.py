"""What the service asks of a database."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from sqlalchemy import Connection, Engine, exc

from service.events.errors import Unavailable

# How long a write waits for another before the client is told to try again.
PATIENCE_SECONDS = 5
POOL_SIZE = 12

BUSY = "The database is locked by a long task or another program."
FULL = "The database's disk is full or failing. Free some space."
CANNOT_OPEN = "The database's file cannot be opened. Check its folder and permissions."
READ_ONLY = "The database is read-only. Check its permissions."


class Database(ABC):
    """A write returns only once it is on disk. A read sees one moment of the database, however long it takes."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @property
    def location(self) -> str:
        return self.engine.url.set(query={}).render_as_string(hide_password=True)

    def querying(self) -> AbstractContextManager[Connection]:
        """For a single query, which needs no transaction."""
        return self._connected(self.engine)

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]: ...

    @abstractmethod
    def lock_of(self, tournament: str) -> str:
        """A name for the lock that a write to it waits for."""

    @abstractmethod
    def administering(self) -> AbstractContextManager[Connection]:
        """A write that excludes every other of its kind, on any host, and waits as long as that takes."""

    def inspecting(self) -> AbstractContextManager[Connection]:
        """A read that leaves even a damaged database exactly as it was."""
        return self.reading()

    def exists(self) -> bool:
        return True

    @abstractmethod
    def check_sound(self) -> None:
        """Raises `UnusableDatabase` with the cause, if it cannot be opened or must not be."""

    def drawback(self) -> str | None:
        """Why no new service should be set up in it. One that is there already is still served."""
        return None

    def prepare_for_writes(self) -> None:  # noqa: B027 - a server looks after its own files
        """Once it has been accepted as ours."""

    def erase_deleted(self) -> bool:
        """Whether nothing that was deleted can be read from its files any longer."""
        return False

    def keep_copy(self, label: str) -> None:  # noqa: B027
        """Before a migration, where nobody else makes backups."""

    def close(self) -> None:
        """Also call this before a fork: no connection may cross one."""
        self.engine.dispose()

    @abstractmethod
    def _explain(self, error: BaseException) -> str | None:
        """Plain words for a fault of the machine. None for an error in a statement, which no retry would mend."""

    @contextmanager
    def _connected(self, engine: Engine) -> Iterator[Connection]:
        try:
            with engine.connect() as connection:
                yield connection
        except exc.TimeoutError as error:
            raise Unavailable(BUSY) from error
        except exc.DBAPIError as error:
            if explanation := self._explain(error.orig or error):
                raise Unavailable(explanation) from error.orig
            raise
