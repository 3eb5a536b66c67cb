"""Replaying a log from its first entry, trusting nothing."""

from collections.abc import Iterable

from service.events import codec
from service.events.chain import ORIGIN, Link
from service.events.codec import Envelope
from service.events.errors import DamagedLog
from service.events.store import Row, StoredHead
from service.projections.ledger import Ledger
from service.projections.spool import Spool
from service.rules.ruleset import FOUNDING, Head


class Replay:
    """Checks each link against the one before, and folds it. Raises `DamagedLog` at the first that does not hold."""

    spool: Spool  # from the first entry on

    def __init__(self) -> None:
        self._ledger: Ledger | None = None

    @property
    def ledger(self) -> Ledger:
        if self._ledger is None:
            raise DamagedLog(1, "is missing: the log is empty.")
        return self._ledger

    def add(self, link: Link) -> Row:
        ledger = self._ledger
        seq = ledger.head.seq + 1 if ledger else 1
        envelope = codec.open_envelope(link.body, seq)
        if not link.intact:
            raise DamagedLog(seq, "does not match its hash: it was changed after it was written.")
        _check_place(envelope, ledger.head if ledger else Head(envelope.tournament, 0, ORIGIN))
        if ledger is None:
            ruleset = codec.ruleset_of(envelope)
            self.spool = Spool(ruleset)
            ledger = self._ledger = Ledger(envelope.tournament, ruleset, self.spool)
        elif envelope.type == FOUNDING:
            raise DamagedLog(seq, "creates the tournament a second time.")
        if envelope.match is not None and envelope.match not in ledger.tournament.fixtures:
            raise DamagedLog(seq, f"belongs to match {envelope.match!r}, which no earlier entry sets up.")
        if envelope.id in ledger.stream(envelope.match).timeline.by_id:
            raise DamagedLog(seq, f"repeats the id {envelope.id!r}.")
        ledger.record(codec.decode(envelope, ledger.ruleset), link.hash)
        row = Row(seq, envelope.match, link)
        self.spool.add(row)
        ledger.shed()
        return row


def replay(links: Iterable[Link]) -> Ledger:
    run = Replay()
    for link in links:
        run.add(link)
    return run.ledger


def check_head(replayed: Ledger, stored: StoredHead) -> None:
    if replayed.head.seq < stored.seq:
        raise DamagedLog(replayed.head.seq + 1, f"is missing: the log should run to entry {stored.seq}.")
    if (replayed.head.seq, replayed.head.hash, replayed.own.timeline.last_seq) != (
        stored.seq,
        stored.hash,
        stored.own_seq,
    ):
        raise DamagedLog(replayed.head.seq, "is not the one that the database records as the last.")


def _check_place(envelope: Envelope, head: Head) -> None:
    seq = head.seq + 1
    if envelope.seq != seq:
        raise DamagedLog(seq, f"is missing: entry {envelope.seq} stands in its place.")
    if envelope.tournament != head.tournament:
        raise DamagedLog(seq, f"belongs to another tournament, {envelope.tournament!r}.")
    if envelope.recorded_at.year not in range(1970, 9000):
        raise DamagedLog(seq, f"claims to be from the year {envelope.recorded_at.year}.")
    if envelope.prev != head.hash:
        raise DamagedLog(seq, "does not follow from the entry before it: one of the two was replaced.")
