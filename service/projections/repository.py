"""Getting a ledger from the database with as little reading as possible."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service.domain.ruleset import AnyRuleset, Head
from service.events import codec, store
from service.events.chain import Link
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.events.store import StoredHead
from service.projections import stored
from service.projections.state import REMEMBERED_MATCHES, Ledger, Past

REMEMBERED_TOURNAMENTS = 16
RECENT_ENTRIES = 200


class Remembered(NamedTuple):
    epoch: str
    ledger: Ledger


class Memory:
    """The ledgers that this process used last. They hold only what was committed, but may lag behind."""

    def __init__(self) -> None:
        self._ledgers: OrderedDict[str, Remembered] = OrderedDict()
        self._lock = threading.Lock()  # `keep` is several steps on a dictionary that all threads share

    def recall(self, tournament: str) -> Remembered | None:
        return self._ledgers.get(tournament)

    def keep(self, epoch: str, ledger: Ledger) -> None:
        tournament = ledger.head.tournament
        with self._lock:
            known = self._ledgers.get(tournament)
            if known is None or known.epoch != epoch or known.ledger.head.seq <= ledger.head.seq:
                self._ledgers[tournament] = Remembered(epoch, ledger)
            self._ledgers.move_to_end(tournament)
            while len(self._ledgers) > 1 and self._holds_too_much():
                self._ledgers.popitem(last=False)

    def _holds_too_much(self) -> bool:
        matches = sum(ledger.matches_in_memory for _, ledger in self._ledgers.values())
        return len(self._ledgers) > REMEMBERED_TOURNAMENTS or matches > 2 * REMEMBERED_MATCHES


@dataclass
class StoredPast(Past):
    connection: Connection
    ruleset: AnyRuleset
    head: Head
    is_latest: bool  # stored reports say nothing about earlier moments

    def match_entries(self, match: str | None, after: int) -> Iterable[Entry]:
        rows, read = (
            store.stream(self.connection, self.head.tournament, match, after, self.head.seq),
            codec.reader(self.ruleset),
        )
        return [read(row.link.body, row.seq) for row in rows]

    def reports(self, after: int) -> Mapping[str, Any] | None:
        if not self.is_latest:
            return None
        return stored.read_reports(self.connection, self.head.tournament, self.ruleset.report_type, after)

    def recorded_at(self, seq: int) -> datetime:
        return codec.reader(self.ruleset)(_link(self.connection, self.head.tournament, seq).body, seq).recorded_at


def latest(connection: Connection, tournament: str, head: StoredHead, known: Remembered | None) -> Ledger:
    """Trusts what is `known` only as far as the database bears it out, since another worker may have written."""
    ledger, played = (known and _borne_out(connection, head, known)) or (_blank(connection, tournament), None)
    past = StoredPast(connection, ledger.ruleset, Head(tournament, head.seq, head.hash), is_latest=True)
    folded = ledger.own.timeline.last_seq
    return ledger.moved_to(past.head, past, past.match_entries(None, folded) if folded < head.own_seq else (), played)


def as_of(connection: Connection, tournament: str, seq: int) -> Ledger:
    """The tournament as it was known after entry `seq`."""
    ledger = _blank(connection, tournament)
    head = Head(tournament, seq, _link(connection, tournament, seq).hash)
    past = StoredPast(connection, ledger.ruleset, head, is_latest=False)
    return ledger.moved_to(head, past, past.match_entries(None, 0))


def _borne_out(connection: Connection, head: StoredHead, known: Remembered) -> tuple[Ledger, set[str] | None] | None:
    """The ledger, and the matches played since if those are few. A backup may have been restored, and written to."""
    then = known.ledger.head
    if known.epoch != head.epoch or then.seq > head.seq:
        return None
    if then.seq == head.seq:
        return (known.ledger, set()) if then.hash == head.hash else None
    is_recent = head.seq - then.seq <= RECENT_ENTRIES
    trail = store.trail(connection, then.tournament, then.seq, head.seq if is_recent else then.seq)
    if not trail or trail[0][1] != then.hash:
        return None
    return known.ledger, {match for match, _ in trail[1:] if match} if is_recent else None


def _blank(connection: Connection, tournament: str) -> Ledger:
    return Ledger(tournament, codec.ruleset_of(_link(connection, tournament, 1).body))


def _link(connection: Connection, tournament: str, seq: int) -> Link:
    rows = store.page(connection, tournament, seq - 1, seq)
    if not rows:
        raise DamagedLog(seq, "is missing from the database.")
    return rows[0].link
