"""Replaying a log from its first entry. Each is checked against its hash and the entry before it, and folded.

Raises `DamagedLog` at the first that does not hold.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Self

from service.domain.refusals import NotFound
from service.domain.ruleset import CREATION_KIND, Rulesets
from service.events import codec, store
from service.events.chain import StoredEntry
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.events.store import EntryRow, StoredHead
from service.projections.sources import TempFileSource
from service.projections.state import TournamentState


class Replay:
    """Of a file or of the database, trusting neither. Iterate over it for each entry's row, once that is folded."""

    def __init__(self, log: Iterable[StoredEntry], rulesets: Rulesets) -> None:
        rest = iter(log)
        if (first := next(rest, None)) is None:
            raise DamagedLog(1, "is missing: the log is empty.")
        ruleset = codec.ruleset_of(first.body, rulesets)
        self.source = TempFileSource(ruleset)
        self.state: TournamentState = TournamentState(
            codec.decode(first.body, 1, ruleset).tournament, ruleset, self.source
        )
        self._log = chain([first], rest)

    def __iter__(self) -> Iterator[EntryRow]:
        for stored in self._log:
            entry = _next_entry(self.state, stored)
            _check_its_place(entry, self.state)
            self._evolve(entry, stored)
            self.source.add(entry.match, stored)
            if entry.seq % store.PAGE == 0:
                self.state.evict_old_matches()
            yield EntryRow(entry.seq, entry.match, stored)

    def _evolve(self, entry: Entry, stored: StoredEntry) -> None:
        self.state.evolve(entry, stored.hash)

    def finished(self) -> Self:
        deque(self, maxlen=0)
        return self


def check_head(replayed: TournamentState, stored: StoredHead) -> None:
    head = replayed.head
    if head.seq < stored.seq:
        raise DamagedLog(head.seq + 1, f"is missing: the log should run to entry {stored.seq}.")
    if (head.seq, head.hash, replayed.tournament_stream.timeline.last_seq) != (stored.seq, stored.hash, stored.own_seq):
        raise DamagedLog(head.seq, "is not the one that the database records as the last.")


def _next_entry(state: TournamentState, stored: StoredEntry) -> Entry:
    """The hash is of the text as it was written, so it is checked before anything is upcast."""
    head, seq = state.head, state.head.seq + 1
    if not stored.is_intact:
        codec.refuse_newer_format(stored.body, seq)
        raise DamagedLog(seq, "does not match its hash: it was changed after it was written.")
    entry = codec.decode(stored.body, seq, state.ruleset)
    if entry.seq != seq:
        raise DamagedLog(seq, f"is missing: entry {entry.seq} stands in its place.")
    if entry.tournament != head.tournament:
        raise DamagedLog(seq, f"belongs to another tournament, {entry.tournament!r}.")
    if entry.prev != head.hash:
        raise DamagedLog(seq, "does not follow from the entry before it: one of the two was replaced.")
    return entry


def _check_its_place(entry: Entry, state: TournamentState) -> None:
    seq = entry.seq
    if not 1970 <= entry.recorded_at.year < 9000:
        raise DamagedLog(seq, f"claims to be from the year {entry.recorded_at.year}.")
    if seq > 1 and entry.event.kind == CREATION_KIND:
        raise DamagedLog(seq, "creates the tournament a second time.")
    try:
        stream = state.stream(entry.match)
    except NotFound:
        raise DamagedLog(seq, f"belongs to match {entry.match!r}, which no earlier entry sets up.") from None
    if entry.id in stream.timeline.by_id:
        raise DamagedLog(seq, f"repeats the id {entry.id!r}.")
