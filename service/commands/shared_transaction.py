"""Several callers' writes in one transaction. One that fails drops out, and harms no other."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from time import thread_time
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError

from service.commands.access import Caller
from service.commands.token_store import require_still_valid
from service.commands.writer import Writer
from service.events import store
from service.events.statements import savepoint
from service.events.store import EntryRow, StoredHead, existing
from service.projections.repository import Repository
from service.projections.state import TournamentState

W = TypeVar("W")

MOST_CPU_SECONDS = 0.05  # then it takes no more writes, since none is answered until all are decided


@dataclass
class Write(Generic[W]):
    tournament: str
    caller: Caller
    work: Callable[[Writer], W]
    result: W = field(init=False)
    fault: Exception | None = None


@dataclass
class Change:
    """What the transaction adds to one tournament."""

    head: StoredHead
    state: TournamentState
    rows: list[EntryRow] = field(default_factory=list)
    writes: list[Write[Any]] = field(default_factory=list)

    def add(self, write: Write[Any], now: datetime) -> None:
        """It decides on what those before it have left."""
        self.writes.append(write)
        writer = Writer(self.state.fork(), write.caller, now)
        write.result = write.work(writer)
        writer.state.unsaved_results()  # here, where a fault is this write's alone
        self.state = writer.state
        self.rows += writer.rows


class SharedTransaction:
    def __init__(self, connection: Connection, repository: Repository, first: str) -> None:
        """It waits for the lock of the `first` tournament, and more writes arrive meanwhile."""
        self._connection, self._repository = connection, repository
        self._heads = {first: store.lock_head(connection, first)}
        self._changes: dict[str, Change] = {}  # by tournament

    def decide(self, writes: Iterable[Write[Any]], now: Callable[[], datetime]) -> None:
        deadline = thread_time() + MOST_CPU_SECONDS
        for write in writes:
            try:
                change = self._change_to(write.tournament)
                require_still_valid(self._connection, write.caller)
                change.add(write, now())
            except DBAPIError:
                raise
            except Exception as fault:
                write.fault = fault
            if thread_time() > deadline:
                return

    def save(self) -> list[Change]:
        """Returns those that were stored. A damaged log may refuse its rows, which must not undo another's."""
        changes = list(self._changes.values())
        if len(changes) > 1:
            return [change for change in changes if self._save_apart(change)]
        for change in changes:
            self._save(change)
        return changes

    def _save_apart(self, change: Change) -> bool:
        try:
            with savepoint(self._connection):
                self._save(change)
        except IntegrityError as fault:
            for write in change.writes:
                write.fault = fault
            return False
        return True

    def _save(self, change: Change) -> None:
        self._repository.save(self._connection, change.head, change.rows, change.state)

    def _change_to(self, tournament: str) -> Change:
        if tournament not in self._changes:
            head = existing(self._heads.get(tournament) or store.lock_head(self._connection, tournament), tournament)
            state = self._repository.load(self._connection, tournament, head, self._repository.cache.get(tournament))
            self._changes[tournament] = Change(head, state)
        return self._changes[tournament]
