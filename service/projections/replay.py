"""Replaying a log from its first entry. Each is checked against its hash and the entry before it, and folded.

Raises `DamagedLog` at the first that does not hold.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import chain
from typing import Self

from sqlalchemy import Connection

from service.domain.refusals import NotFound
from service.domain.ruleset import CREATION_KIND, Head
from service.domain.vetting import Misfit, vet
from service.events import codec, store
from service.events.chain import ORIGIN, StoredEntry
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.events.store import EntryRow, StoredHead
from service.projections.repository import StoredPast
from service.projections.sources import Spool
from service.projections.state import Past, TournamentState


class Replay:
    """Of a log from outside, trusting nothing. Iterate over it for each entry's row, once that is folded."""

    def __init__(self, stored_entries: Iterable[StoredEntry]) -> None:
        rest = iter(stored_entries)
        first = next(rest, None)
        self.spool = Spool()
        self.state = _founded_by(first, self.spool)
        self._stored_entries = chain([first] if first else [], rest)

    def __iter__(self) -> Iterator[EntryRow]:
        state, read = self.state, codec.reader(self.state.ruleset)
        for stored in self._stored_entries:
            entry = _next_entry(state.head, read, *stored)
            _vet(entry, state)
            self._fold(entry, stored.hash)
            self.spool.add(entry.match, stored)
            if entry.seq % store.PAGE == 0:
                state.evict_old_matches()
            yield EntryRow(entry.seq, entry.match, stored)

    def _fold(self, entry: Entry, digest: str) -> None:
        self.state.evolve(entry, digest)

    def finished(self) -> Self:
        deque(self, maxlen=0)
        return self


def replay(stored_entries: Iterable[StoredEntry]) -> TournamentState:
    return Replay(stored_entries).finished().state


def replay_stored(connection: Connection, tournament: str, pages: Iterable[store.Texts]) -> TournamentState:
    """Of a log in the database, which needs no spool. Its text is not vetted again: `verify` does that."""
    first = next((row.stored for row in store.page(connection, tournament, 0, 1)), None)
    past = StoredPast(connection, _founded_by(first).ruleset, Head(tournament, 0, ORIGIN), is_latest=False)
    state, read = TournamentState(tournament, past.ruleset, past), codec.reader(past.ruleset)
    for page in pages:
        try:
            for body, digest in page:
                state.evolve(_next_entry(state.head, read, body, digest), digest)
        except NotFound:
            raise DamagedLog(state.head.seq + 1, "belongs to a match which no earlier entry sets up.") from None
        past.head = state.head
        state.evict_old_matches()
    return state


def check_head(replayed: TournamentState, stored: StoredHead) -> None:
    head = replayed.head
    if head.seq < stored.seq:
        raise DamagedLog(head.seq + 1, f"is missing: the log should run to entry {stored.seq}.")
    if (head.seq, head.hash, replayed.tournament_stream.timeline.last_seq) != (stored.seq, stored.hash, stored.own_seq):
        raise DamagedLog(head.seq, "is not the one that the database records as the last.")


def _founded_by(first: StoredEntry | None, past: Past | None = None) -> TournamentState:
    if first is None:
        raise DamagedLog(1, "is missing: the log is empty.")
    ruleset = codec.ruleset_of(first.body)
    return TournamentState(codec.reader(ruleset)(first.body, 1).tournament, ruleset, past)


def _next_entry(head: Head, read: codec.Reader, body: str, digest: str) -> Entry:
    seq = head.seq + 1
    if sha256(body.encode()).hexdigest() != digest:
        codec.refuse_newer_format(body, seq)
        raise DamagedLog(seq, "does not match its hash: it was changed after it was written.")
    entry = read(body, seq)
    if entry.seq != seq:
        raise DamagedLog(seq, f"is missing: entry {entry.seq} stands in its place.")
    if entry.tournament != head.tournament:
        raise DamagedLog(seq, f"belongs to another tournament, {entry.tournament!r}.")
    if entry.prev != head.hash:
        raise DamagedLog(seq, "does not follow from the entry before it: one of the two was replaced.")
    return entry


def _vet(entry: Entry, state: TournamentState) -> None:
    """What the service makes sure of when it writes an entry itself."""
    seq = entry.seq
    try:
        vet(Entry, entry)
    except Misfit as misfit:
        raise DamagedLog(seq, f"is not a Warledger entry: {misfit}.") from None
    try:
        vet(type(entry.event), entry.event)
    except Misfit as misfit:
        raise DamagedLog(seq, f"is not a valid {entry.event.kind}: {misfit}.") from None
    if entry.recorded_at.year not in range(1970, 9000):
        raise DamagedLog(seq, f"claims to be from the year {entry.recorded_at.year}.")
    if seq > 1 and entry.event.kind == CREATION_KIND:
        raise DamagedLog(seq, "creates the tournament a second time.")
    if entry.match is not None and entry.match not in state.tournament.fixtures:
        raise DamagedLog(seq, f"belongs to match {entry.match!r}, which no earlier entry sets up.")
    if entry.id in state.stream(entry.match).timeline.by_id:
        raise DamagedLog(seq, f"repeats the id {entry.id!r}.")
