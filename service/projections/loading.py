"""Getting a ledger from the database with as little reading as possible."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service.events import codec, store
from service.events.chain import Link
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.events.store import Row, StoredHead
from service.projections import stored
from service.projections.ledger import Ledger, Past
from service.rules.ruleset import Head, Ruleset

REMEMBERED_TOURNAMENTS = 32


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
            if len(self._ledgers) > REMEMBERED_TOURNAMENTS:
                self._ledgers.popitem(last=False)


@dataclass
class StoredPast(Past):
    connection: Connection
    ruleset: Ruleset[Any, Any, Any]
    head: Head
    is_latest: bool  # stored reports say nothing about earlier moments

    def match_entries(self, match: str, after: int) -> Iterable[Entry]:
        return self.decoded(store.stream(self.connection, self.head.tournament, match, after, self.head.seq))

    def reports(self, after: int) -> Mapping[str, Any] | None:
        if not self.is_latest:
            return None
        return stored.read_reports(self.connection, self.head.tournament, self.ruleset.report_type, after)

    def recorded_at(self, seq: int) -> datetime:
        return codec.open_envelope(_link(self.connection, self.head.tournament, seq).body, seq).recorded_at

    def decoded(self, rows: Iterable[Row]) -> list[Entry]:
        return [codec.decode(codec.open_envelope(row.link.body, row.seq), self.ruleset) for row in rows]


def latest(connection: Connection, tournament: str, head: StoredHead, known: Remembered | None) -> Ledger:
    """Trusts what is `known` only as far as the head row bears it out, since another worker may have written."""
    ledger = known.ledger if known and _bears_out(connection, head, known) else _blank(connection, tournament)
    past = StoredPast(connection, ledger.ruleset, Head(tournament, head.seq, head.hash), is_latest=True)
    folded = ledger.own.timeline.last_seq
    news = store.stream(connection, tournament, None, folded, head.seq) if folded < head.own_seq else []
    return ledger.fork(past.head, past, past.decoded(news))


def as_of(connection: Connection, tournament: str, seq: int) -> Ledger:
    """The tournament as it was known after entry `seq`."""
    ledger = _blank(connection, tournament)
    head = Head(tournament, seq, _link(connection, tournament, seq).hash)
    past = StoredPast(connection, ledger.ruleset, head, is_latest=False)
    return ledger.fork(head, past, past.decoded(store.stream(connection, tournament, None, 0, seq)))


def _bears_out(connection: Connection, head: StoredHead, known: Remembered) -> bool:
    """A backup may have been restored since, and written to."""
    tournament, seq, digest = known.ledger.head
    if known.epoch != head.epoch or seq > head.seq:
        return False
    return digest == (head.hash if seq == head.seq else _link(connection, tournament, seq).hash)


def _blank(connection: Connection, tournament: str) -> Ledger:
    return Ledger(tournament, codec.ruleset_of(codec.open_envelope(_link(connection, tournament, 1).body, 1)))


def _link(connection: Connection, tournament: str, seq: int) -> Link:
    rows = store.page(connection, tournament, seq - 1, seq)
    if not rows:
        raise DamagedLog(seq, "is missing from the database.")
    return rows[0].link
