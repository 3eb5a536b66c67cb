"""The two ways into a tournament: to read it, and to write to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from service.commands.access import Caller
from service.commands.group_commit import GroupCommit
from service.commands.token_store import require_still_valid
from service.commands.writer import Writer
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.domain.ruleset import AnyRuleset
from service.events import store
from service.events.database import Database
from service.events.store import EntryRow, StoredHead
from service.projections import repository as loading
from service.projections import stored
from service.projections.state import TournamentState
from service.projections.stored import Listing

T = TypeVar("T")


@dataclass
class _Write(Generic[T]):
    caller: Caller
    decide: Callable[[Writer], T]
    result: T = field(init=False)
    fault: Exception | None = None


class HeadLookup(NamedTuple):
    head: StoredHead
    ruleset: AnyRuleset


def utc_now() -> datetime:
    return datetime.now(UTC)


class Service:
    def __init__(
        self, database: Database, admin_token: str | None = None, now: Callable[[], datetime] = utc_now
    ) -> None:
        self.database = database
        self.admin_token = admin_token
        self.now = now
        self._memory = loading.Memory()
        self._group_commit: GroupCommit[_Write[Any]] = GroupCommit()

    @contextmanager
    def reading(self, caller: Caller, tournament: str, as_of: int | None = None) -> Iterator[TournamentState]:
        """The state may be used only inside the block."""
        known = self._memory.recall(tournament)  # before the snapshot begins, so that it cannot be ahead of it
        with self.database.reading() as connection:
            head = existing(store.head(connection, tournament), tournament)
            state = loading.latest(connection, tournament, head, known)
            _admit(caller, state)
            if as_of is None or as_of == head.seq:
                yield state
            elif as_of < head.seq:
                yield loading.as_of(connection, tournament, as_of)
            else:
                raise NotFound("unknown_entry", f"The log ends at entry {head.seq}, so there is no entry {as_of}.")
        self._memory.keep(head.epoch, state)

    def write(self, caller: Caller, tournament: str, decide: Callable[[Writer], T], *, dry_run: bool = False) -> T:
        """All that `decide` submits is on disk when this returns; if it raises, or in a dry run, none of it is.

        `decide` may be run by another thread.
        """
        caller.require(Role.SCORER, tournament)
        if dry_run:
            with self.reading(caller, tournament) as state:
                return decide(Writer(state.fork(), caller, self.now()))
        write = _Write(caller, decide)
        self._group_commit.travel(tournament, write, partial(self._carry, tournament))
        if write.fault:
            raise write.fault
        return write.result

    def _carry(self, tournament: str, board: Callable[[], list[_Write[Any]]]) -> None:
        """Each write decides on what those before it have left. One that fails drops out, and harms no other."""
        with self.database.writing() as connection:
            head = existing(store.lock_head(connection, tournament), tournament)
            before = state = loading.latest(connection, tournament, head, self._memory.recall(tournament))
            rows: list[EntryRow] = []
            for write in board():
                writer = Writer(state.fork(), write.caller, self.now())
                try:
                    require_still_valid(connection, write.caller)
                    write.result = write.decide(writer)
                    writer.state.unsaved_results()  # here, where a fault is this write's alone
                except DBAPIError:
                    raise
                except Exception as fault:
                    write.fault = fault
                else:
                    state = writer.state
                    rows += writer.rows
            if rows:
                _save(
                    connection,
                    head,
                    state,
                    rows,
                    relist=state.tournament_stream is not before.tournament_stream
                    and Listing.of(state) != Listing.of(before),
                )
        self._memory.keep(head.epoch, state)

    @contextmanager
    def creating(self, caller: Caller, tournament: str, ruleset: AnyRuleset) -> Iterator[Writer]:
        """All that the block submits is stored, for a tournament that may not exist yet."""
        with self.database.writing() as connection:
            head = store.open_log(connection, tournament)
            require_still_valid(connection, caller)
            state = (
                loading.latest(connection, tournament, head, None) if head.seq else TournamentState(tournament, ruleset)
            )
            writer = Writer(state, caller, self.now())
            yield writer
            if writer.rows:
                _save(connection, head, state, writer.rows, relist=True)

    @contextmanager
    def locking(self, caller: Caller, tournament: str) -> Iterator[Connection]:
        """For a change beside the log. It takes its place in the order of the tournament's writes."""
        with self.database.writing() as connection:
            existing(store.lock_head(connection, tournament), tournament)
            require_still_valid(connection, caller)
            yield connection

    def head(self, tournament: str) -> StoredHead:
        with self.database.querying() as connection:
            return existing(store.head(connection, tournament), tournament)

    def look_up_head(self, caller: Caller, tournament: str) -> HeadLookup:
        """If the caller may read the tournament. Unless its own entries have grown, this is one query."""
        head, known = self.head(tournament), self._memory.recall(tournament)
        if known and known.epoch == head.epoch and known.state.tournament_stream.timeline.last_seq == head.own_seq:
            _admit(caller, known.state)
            return HeadLookup(head, known.state.ruleset)
        with self.reading(caller, tournament) as state:
            return HeadLookup(
                StoredHead(state.head.seq, state.head.hash, state.tournament_stream.timeline.last_seq, head.epoch),
                state.ruleset,
            )

    def listings(self, caller: Caller) -> list[Listing]:
        with self.database.reading() as connection:
            every = stored.read_listings(connection)
        return [listing for listing in every if not listing.private or caller.holds(Role.SCORER, listing.id)]


def _admit(caller: Caller, state: TournamentState) -> None:
    if state.tournament.private:
        caller.require(Role.SCORER, state.head.tournament, "Reading this private tournament")


def existing(head: StoredHead | None, tournament: str) -> StoredHead:
    if head is None:
        raise NotFound("unknown_tournament", f"There is no tournament '{tournament}'. Check the id in the address.")
    return head


def _save(
    connection: Connection, head: StoredHead, state: TournamentState, rows: list[EntryRow], *, relist: bool
) -> None:
    store.append(connection, state.head.tournament, head, rows)
    stored.save_reports(connection, state)
    if relist:
        stored.save_listing(connection, Listing.of(state))
