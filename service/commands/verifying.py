"""Proving that a log is whole, and that what is derived from it is right."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import tee
from typing import IO

from sqlalchemy import Connection

from service.commands.comparing import Comparison
from service.commands.lookups import forgettings
from service.commands.maintenance import Progress, quietly
from service.commands.service import Service
from service.commands.validating import ValidatingReplay
from service.domain.ruleset import Head, Rulesets
from service.domain.words import listed
from service.events import store
from service.events.encoding import to_json
from service.events.errors import DamagedLog
from service.events.export import read_export
from service.events.store import EntryRow
from service.projections import listings, result_table
from service.projections.digest import code_version
from service.projections.listings import Listing
from service.projections.replay import check_head
from service.projections.state import TournamentState
from service.projections.views import discrepancies

_REBUILD = "The log itself is sound; `warledger rebuild` mends this."


@dataclass
class Findings:
    sought: str | None = None  # a hash from a printed sheet, or its first characters
    comparison: Comparison | None = None  # with a receipt
    forgotten_at: list[int] = field(default_factory=list)  # the seq of each forgetting
    sought_at: int | None = None
    head: Head | None = None
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def watch(self, row: EntryRow, state: TournamentState) -> None:
        if self.comparison:
            self.comparison.watch(state)
        if self.sought and row.stored.hash.startswith(self.sought):
            self.sought_at = row.seq

    def conclude(self, replay: ValidatingReplay) -> None:
        self.head = replay.state.head
        self.faults += [*map(str, replay.objections), *discrepancies(replay.state)]
        self.forgotten_at = list(forgettings(replay.state))
        if self.comparison:
            self.comparison.conclude(replay.state)

    @property
    def holds(self) -> bool:
        return not (self.faults or (self.comparison and self.comparison.faults))

    @property
    def is_damaged(self) -> bool:
        """Whether the log could not be replayed to its end."""
        return self.head is None


def verify_file(
    file: IO[bytes], rulesets: Rulesets, sought: str | None = None, comparison: Comparison | None = None
) -> Findings:
    findings = Findings(sought, comparison)
    try:
        for row in (replay := ValidatingReplay(read_export(file), rulesets)):
            findings.watch(row, replay.state)
        findings.conclude(replay)
    except DamagedLog as damage:
        findings.faults.append(str(damage))
    return findings


def verify_stored(
    service: Service,
    tournament: str,
    sought: str | None = None,
    progress: Progress = quietly,
    comparison: Comparison | None = None,
) -> Findings:
    """Reads one snapshot, so it is safe beside a running server."""
    findings = Findings(sought, comparison)
    with service.database.reading() as connection:
        head = store.head(connection, tournament)
        assert head is not None
        try:
            filed, rows = tee(progress(store.whole_log(connection, tournament), tournament, head.seq))
            replay = ValidatingReplay((row.stored for row in rows), service.rulesets)
            for row, folded in zip(filed, replay, strict=True):
                if folded != row or replay.state.head.tournament != tournament:
                    raise DamagedLog(folded.seq, "is filed under another tournament, match or seq than its text names.")
                findings.watch(row, replay.state)
            check_head(replay.state, head)
        except DamagedLog as damage:
            findings.faults.append(str(damage))
            return findings
        findings.conclude(replay)
        if listings.made_by(connection, tournament) not in (None, code_version()):
            findings.notes.append(
                "Its projections were made by another version, so they were not compared. The next start rebuilds them."
            )
        else:
            findings.faults += _stale_projections(connection, replay.state)
    return findings


def _stale_projections(connection: Connection, replayed: TournamentState) -> Iterator[str]:
    if Listing.of(replayed) not in listings.read(connection):
        yield f"Its stored listing is missing, or differs from a fresh replay. {_REBUILD}"
    kept = result_table.texts(connection, replayed.head.tournament)
    fresh = {match: to_json(result).decode() for match, result in replayed.results().items()}
    if differing := sorted(match for match in kept.keys() | fresh.keys() if kept.get(match) != fresh.get(match)):
        yield f"The stored result of match {listed(differing)} differs from a fresh replay. {_REBUILD}"
