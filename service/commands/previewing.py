"""What a judge's or an organiser's entries would do, in words and in figures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.writer import Writer
from service.events.corrections import EventVoided
from service.events.entry import Entry, Submission
from service.projections.ledger import Ledger, ignored_in
from service.projections.story import told
from service.rules.roles import Role


class RowChange(NamedTuple):
    player: str
    before: tuple[Any, ...]  # under the effect's `headings`
    after: tuple[Any, ...]


@dataclass(frozen=True)
class Effect:
    deeds: Sequence[str]
    verdict_before: str | None
    verdict_after: str | None
    ignored: Sequence[str]  # entries that would stop counting, with the cause
    headings: Sequence[str]
    rows: Sequence[RowChange]  # of the standings, where they would differ


def effect_of(
    service: Service, caller: Caller, tournament: str, match: str | None, submissions: Sequence[Submission]
) -> Effect:
    caller.require(Role.JUDGE, tournament)

    def decide(writer: Writer) -> Effect:
        ledger = writer.ledger
        columns = _columns(ledger)
        rows_before = _rows(ledger, columns)
        verdict_before, ignored_before = _verdict(ledger, match), set(ledger.stream(match).refusals)
        entries = [writer.submit(submission, match) for submission in submissions]
        stream = ledger.stream(match)
        words = {telling.entry.seq: telling.step.text for telling in told(stream)}
        return Effect(
            deeds=[_deed(ledger, entry, words) for entry in entries],
            verdict_before=verdict_before,
            verdict_after=_verdict(ledger, match),
            ignored=[
                f"Entry {entry.seq}, {words.get(entry.seq, '')} {entry.detail}"
                for entry in ignored_in(stream)
                if entry.seq not in ignored_before
            ],
            headings=list(columns.values()),
            rows=[
                RowChange(player, rows_before[player], row)
                for player, row in _rows(ledger, columns).items()
                if row != rows_before[player]
            ],
        )

    return service.write(caller, tournament, decide, dry_run=True)


def _verdict(ledger: Ledger, match: str | None) -> str | None:
    return ledger.ruleset.verdict(ledger.tournament, ledger.match(match).state) if match else None


def _deed(ledger: Ledger, entry: Entry, words: dict[int, str]) -> str:
    if not isinstance(entry.event, EventVoided):
        return words[entry.seq]
    timeline = ledger.stream(entry.match).timeline
    subject = timeline.subject_of(entry).seq
    return f"{'Voided' if subject in timeline.voided_by else 'Restored'}, entry {subject}: {words[subject]}"


def _columns(ledger: Ledger) -> dict[str, str]:
    """The rank, and those of the ruleset's headline figures that this tournament has."""
    rows, headline = ledger.standings().rows, ledger.ruleset.headline
    return {"rank": "Rank"} | {
        name: headline[name] for name in headline if any(getattr(row, name) is not None for row in rows)
    }


def _rows(ledger: Ledger, columns: Iterable[str]) -> dict[str, tuple[Any, ...]]:
    return {row.player: tuple(getattr(row, name) for name in columns) for row in ledger.standings().rows}
