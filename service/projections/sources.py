"""Where a replay keeps the entries it has passed, so that its memory does not grow with the log."""

from array import array
from collections import defaultdict
from sys import intern
from tempfile import SpooledTemporaryFile
from weakref import finalize

from service.events import codec
from service.events.chain import ORIGIN, StoredEntry
from service.events.entry import Entry
from service.events.store import EntryRow
from service.projections.state import Past

IN_MEMORY_BYTES = 8 * 1024 * 1024


class Spool(Past):
    """A late correction can reach any match, which is then read back from here."""

    def __init__(self) -> None:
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

    def match_entries(self, match: str, after: int) -> list[Entry]:
        read = codec.reader(codec.ruleset_of(self.row(1).stored.body))
        return [read(self.row(seq).stored.body, seq) for seq in self._seqs[match] if seq > after]
