"""The two ways into a tournament: to read it, and to write to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from service.commands.access import Caller
from service.commands.group_commit import GroupCommit
from service.commands.keys import key_for
from service.commands.shared_transaction import SharedTransaction, Write
from service.commands.token_store import require_still_valid
from service.commands.writer import Writer
from service.domain.refusals import NotAllowed, NotFound
from service.domain.roles import Role
from service.domain.ruleset import AnyRuleset, Rulesets
from service.events import store
from service.events.database import Database
from service.events.store import StoredHead, existing
from service.projections import listings
from service.projections.cache import Cached
from service.projections.listings import Listing
from service.projections.repository import Repository
from service.projections.state import TournamentState

W = TypeVar("W")


class HeadLookup(NamedTuple):
    head: StoredHead
    ruleset: AnyRuleset


class Service:
    def __init__(self, database: Database, rulesets: Rulesets, admin_token: str | None = None) -> None:
        self.database = database
        self.rulesets = rulesets
        self.admin_token = admin_token
        self.now: Callable[[], datetime] = partial(datetime.now, UTC)
        self._repository = Repository(rulesets)
        self._group_commit: GroupCommit[Write[Any]] = GroupCommit()
        self._first_loads = [Lock() for _ in range(64)]  # enough that two tournaments seldom share one

    @contextmanager
    def reading(self, caller: Caller, tournament: str, as_of: int | None = None) -> Iterator[TournamentState]:
        """The state may be used only inside the block."""
        cached = self._cached(tournament)  # before the snapshot begins, so that it cannot be ahead of it
        with self.database.reading() as connection:
            head = existing(store.head(connection, tournament), tournament)
            state = self._repository.load(connection, tournament, head, cached)
            _require_access(caller, state)
            if as_of is None or as_of == head.seq:
                yield state
            elif as_of < head.seq:
                yield self._repository.load_as_of(connection, tournament, as_of)
            else:
                raise NotFound("unknown_entry", f"The log ends at entry {head.seq}, so there is no entry {as_of}.")
        self._repository.cache.put(head.epoch, state)

    def write(self, caller: Caller, tournament: str, work: Callable[[Writer], W], *, dry_run: bool = False) -> W:
        """All that `work` submits is on disk when this returns; if it raises, or in a dry run, none of it is.

        `work` may be run by another thread.
        """
        caller.require(Role.PLAYER if caller.player_in(tournament) else Role.SCORER, tournament)
        if dry_run:
            with self.reading(caller, tournament) as state:
                return work(Writer(state.fork(), caller, self.now()))
        self._cached(tournament)  # a first load is made here, where it holds up no other writer
        write = Write(tournament, caller, work)
        self._group_commit.submit(self.database.lock_of(tournament), write, partial(self._commit, tournament))
        if write.fault:
            raise write.fault
        return write.result

    def _commit(self, first: str, take_writes: Callable[[], Iterator[Write[Any]]]) -> None:
        with self.database.writing() as connection:
            shared = SharedTransaction(connection, self._repository, first)
            shared.decide(take_writes(), self.now)
            saved = shared.save()
        for change in saved:
            self._repository.cache.put(change.head.epoch, change.state)

    def _cached(self, tournament: str) -> Cached | None:
        """Loaded if need be, by one thread. After a restart, every phone in the hall asks for it at once."""
        cache = self._repository.cache
        if cached := cache.get(tournament):
            return cached
        self.head(tournament)  # a fault of the database is met before the queue, and not by each in turn
        with self._first_loads[hash(tournament) % len(self._first_loads)]:
            if cache.get(tournament) is None:
                with self.database.reading() as connection:
                    head = existing(store.head(connection, tournament), tournament)
                    cache.put(head.epoch, self._repository.load(connection, tournament, head, None))
        return cache.get(tournament)

    @contextmanager
    def creating(self, caller: Caller, tournament: str, ruleset: AnyRuleset) -> Iterator[Writer]:
        """All that the block submits is stored, for a tournament that may not exist yet."""
        with self.database.writing() as connection:
            head = store.open_log(connection, tournament)
            require_still_valid(connection, caller)
            state = (
                self._repository.load(connection, tournament, head, None)
                if head.seq
                else TournamentState(tournament, ruleset)
            )
            writer = Writer(state, caller, self.now())
            yield writer
            self._repository.save(connection, head, writer.rows, state)

    @contextmanager
    def locking(self, caller: Caller, tournament: str) -> Iterator[Connection]:
        """For a change beside the log. It takes its place in the order of the tournament's writes."""
        with self.database.writing() as connection:
            existing(store.lock_head(connection, tournament), tournament)
            require_still_valid(connection, caller)
            yield connection

    @contextmanager
    def writing_beside(self, caller: Caller, tournament: str) -> Iterator[tuple[Writer, Connection]]:
        """For entries, and a change beside the log, that are stored together or not at all."""
        with self.locking(caller, tournament) as connection:
            head = existing(store.head(connection, tournament), tournament)
            state = self._repository.load(connection, tournament, head, self._repository.cache.get(tournament)).fork()
            writer = Writer(state, caller, self.now())
            yield writer, connection
            self._repository.save(connection, head, writer.rows, state)
        self._repository.cache.put(head.epoch, state)

    def key(self, purpose: str) -> bytes:
        """A random secret, made at its first use. Ask for it outside any transaction."""
        return key_for(self.database, purpose)

    def head(self, tournament: str) -> StoredHead:
        with self.database.querying() as connection:
            return existing(store.head(connection, tournament), tournament)

    def look_up_head(self, caller: Caller, tournament: str) -> HeadLookup:
        """If the caller may read the tournament. Unless its own entries have grown, this is one query."""
        head, cached = self.head(tournament), self._repository.cache.get(tournament)
        if cached and cached.epoch == head.epoch and cached.state.tournament_stream.timeline.last_seq == head.own_seq:
            _require_access(caller, cached.state)
            return HeadLookup(head, cached.state.ruleset)
        with self.reading(caller, tournament) as state:
            own_seq = state.tournament_stream.timeline.last_seq
            return HeadLookup(StoredHead(state.head.seq, state.head.hash, own_seq, head.epoch), state.ruleset)

    def listings(self, caller: Caller) -> list[Listing]:
        with self.database.reading() as connection:
            every = listings.read(connection)
        return [listing for listing in every if not listing.private or caller.holds(Role.READER, listing.id)]


def _require_access(caller: Caller, state: TournamentState) -> None:
    if state.tournament.private:
        caller.require(Role.READER, state.head.tournament, "Reading this private tournament")
        if caller.player_in(state.head.tournament) in state.tournament.removed:
            raise NotAllowed("role_needed", "You were removed from this tournament, which is private.")
