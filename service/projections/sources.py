"""Where a tournament's state finds the entries and results that it does not hold in memory."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from sys import intern
from tempfile import SpooledTemporaryFile
from weakref import finalize

from sqlalchemy import Connection

from service.domain.ruleset import AnyRuleset, Head
from service.events import codec, store
from service.events.chain import ORIGIN, StoredEntry
from service.events.entry import Entry
from service.events.store import EntryRow
from service.projections import result_table

IN_MEMORY_BYTES = 8 * 1024 * 1024


class EntrySource:
    """This one is empty, for a state that keeps all that it folds."""

    def entries(self, match: str | None, after: int) -> Iterable[Entry]:
        """A match's, or for None the tournament's own."""
        return ()

    def stored_entries(self, match: str) -> Iterable[StoredEntry]:
        return ()

    def results(self, after: int) -> Mapping[str, object] | None:
        """The stored results that changed after a seq, or None where matches must be folded to get them."""
        return {}

    def recorded_at(self, seq: int) -> datetime:
        raise LookupError(seq)


class ClosedSource(EntrySource):
    def entries(self, match: str | None, after: int) -> Iterable[Entry]:
        raise RuntimeError("A closed state has no matches. Read them inside `Service.reading`.")

    def results(self, after: int) -> Mapping[str, object] | None:
        return None


@dataclass
class DatabaseSource(EntrySource):
    """The log up to `head`, for as long as the connection's transaction lasts."""

    connection: Connection
    ruleset: AnyRuleset
    head: Head
    is_latest: bool  # stored results say nothing about earlier moments

    def entries(self, match: str | None, after: int) -> Iterable[Entry]:
        rows = store.stream(self.connection, self.head.tournament, match, after, self.head.seq)
        return [codec.decode(row.stored.body, row.seq, self.ruleset) for row in rows]

    def stored_entries(self, match: str) -> Iterable[StoredEntry]:
        return [row.stored for row in store.stream(self.connection, self.head.tournament, match, 0, self.head.seq)]

    def results(self, after: int) -> Mapping[str, object] | None:
        if not self.is_latest:
            return None
        return result_table.read(self.connection, self.head.tournament, self.ruleset.result_type, after)

    def recorded_at(self, seq: int) -> datetime:
        return codec.decode(store.entry(self.connection, self.head.tournament, seq).body, seq, self.ruleset).recorded_at


class TempFileSource(EntrySource):
    """The entries that a replay of a file has passed, so that its memory does not grow with the log. A late correction
    can reach any match, which is then read back from here."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self._ruleset = ruleset
        self._file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115 - it lives as long as the state
        self._ends = array("q", [0])  # by seq
        self._matches: list[str | None] = []
        self._seqs: dict[str | None, array[int]] = defaultdict(lambda: array("q"))  # by match
        finalize(self, self._file.close)

    def add(self, match: str | None, stored: StoredEntry) -> None:
        self._ends.append(self._ends[-1] + self._file.write((stored.hash + stored.body).encode()))
        self._matches.append(match and intern(match))
        self._seqs[match].append(len(self._matches))

    def row(self, seq: int) -> EntryRow:
        self._file.seek(self._ends[seq - 1])
        text = self._file.read(self._ends[seq] - self._ends[seq - 1]).decode()
        self._file.seek(self._ends[-1])
        return EntryRow(seq, self._matches[seq - 1], StoredEntry(text[len(ORIGIN) :], text[: len(ORIGIN)]))

    def entries(self, match: str | None, after: int) -> Iterable[Entry]:
        return [codec.decode(self.row(seq).stored.body, seq, self._ruleset) for seq in self._seqs[match] if seq > after]

    def stored_entries(self, match: str) -> Iterable[StoredEntry]:
        return [self.row(seq).stored for seq in self._seqs[match]]
