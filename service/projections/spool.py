"""Where a replay keeps the entries it has passed, so that its memory does not grow with the log."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any
from weakref import finalize

from service.events import codec
from service.events.chain import Link
from service.events.entry import Entry
from service.events.store import Row
from service.projections.ledger import Past
from service.rules.ruleset import Ruleset

IN_MEMORY_BYTES = 8 * 1024 * 1024


class Spool(Past):
    """A late correction can reach any match, which is then read back from here."""

    def __init__(self, ruleset: Ruleset[Any, Any, Any]) -> None:
        self._ruleset = ruleset
        self._file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115 - it lives as long as the ledger
        self._ends = array("q", [0])  # by seq
        self._seqs: dict[str, list[int]] = defaultdict(list)  # by match
        finalize(self, self._file.close)

    def add(self, row: Row) -> None:
        self._ends.append(self._ends[-1] + self._file.write(row.link.body.encode()))
        if row.match is not None:
            self._seqs[row.match].append(row.seq)

    def row(self, seq: int) -> Row:
        body = self._body(seq)
        return Row(seq, codec.open_envelope(body, seq).match, Link.sealing(body))

    def match_entries(self, match: str, after: int) -> Iterator[Entry]:
        seqs = (seq for seq in self._seqs.get(match, ()) if seq > after)
        return (codec.decode(codec.open_envelope(self._body(seq), seq), self._ruleset) for seq in seqs)

    def _body(self, seq: int) -> str:
        self._file.seek(self._ends[seq - 1])
        body = self._file.read(self._ends[seq] - self._ends[seq - 1])
        self._file.seek(self._ends[-1])
        return body.decode()
