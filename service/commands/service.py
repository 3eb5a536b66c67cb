"""The two ways into a tournament: to read it, and to write to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from service.commands.access import Caller
from service.commands.writer import Writer
from service.events import store
from service.events.database import Database
from service.events.store import StoredHead
from service.projections import loading, stored
from service.projections.ledger import Ledger
from service.projections.stored import Listing
from service.rules.refusals import NotFound
from service.rules.roles import Role
from service.rules.ruleset import Ruleset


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

    @contextmanager
    def reading(self, caller: Caller, tournament: str, as_of: int | None = None) -> Iterator[Ledger]:
        """The ledger may be used only inside the block."""
        known = self._memory.recall(tournament)  # before the snapshot begins, so that it cannot be ahead of it
        with self.database.reading() as connection:
            head = _existing(store.head(connection, tournament), tournament)
            ledger = loading.latest(connection, tournament, head, known)
            if ledger.tournament.private:
                caller.require(Role.SCORER, tournament, "Reading this private tournament")
            if as_of is None or as_of == head.seq:
                yield ledger
            elif as_of < head.seq:
                yield loading.as_of(connection, tournament, as_of)
            else:
                raise NotFound("unknown_entry", f"The log ends at entry {head.seq}, so there is no entry {as_of}.")
        self._memory.keep(head.epoch, ledger)

    @contextmanager
    def writing(self, caller: Caller, tournament: str, *, dry_run: bool = False) -> Iterator[Writer]:
        """All that the block submits is on disk when it ends; if it raises, or is a dry run, none of it is."""
        caller.require(Role.SCORER, tournament)
        with (self.database.reading if dry_run else self.database.writing)() as connection:
            head = _existing((store.head if dry_run else store.lock_head)(connection, tournament), tournament)
            ledger = loading.latest(connection, tournament, head, self._memory.recall(tournament))
            writer = Writer(ledger, caller, self.now())
            yield writer
            if dry_run:
                return
            _save(connection, head, writer)
        self._memory.keep(head.epoch, ledger)

    @contextmanager
    def founding(self, caller: Caller, tournament: str, ruleset: Ruleset[Any, Any, Any]) -> Iterator[Writer]:
        """Like `writing`, for a tournament that may not exist yet."""
        with self.database.writing() as connection:
            head = store.open_log(connection, tournament)
            ledger = loading.latest(connection, tournament, head, None) if head.seq else Ledger(tournament, ruleset)
            writer = Writer(ledger, caller, self.now())
            yield writer
            _save(connection, head, writer)

    def head(self, tournament: str) -> StoredHead:
        with self.database.reading() as connection:
            return _existing(store.head(connection, tournament), tournament)

    def listings(self, caller: Caller) -> list[Listing]:
        with self.database.reading() as connection:
            every = stored.read_listings(connection)
        return [listing for listing in every if not listing.private or caller.holds(Role.SCORER, listing.id)]


def _existing(head: StoredHead | None, tournament: str) -> StoredHead:
    if head is None:
        raise NotFound("unknown_tournament", f"There is no tournament '{tournament}'. Check the id in the address.")
    return head


def _save(connection: Connection, head: StoredHead, writer: Writer) -> None:
    if not writer.rows:
        return
    ledger = writer.ledger
    store.append(connection, ledger.head.tournament, head, writer.rows)
    stored.save_reports(connection, ledger)
    if (listing := Listing.of(ledger)) != writer.listing_before:
        stored.save_listing(connection, listing)
