"""What a judge's or an organiser's entries would do, in words and in figures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.roles import Role
from service.domain.views import Status, SummarisedMatch
from service.events.corrections import EventVoided
from service.events.entry import Entry, Submission
from service.projections.state import TournamentState
from service.projections.story import steps_of
from service.projections.views import ignored_in

Texts = Mapping[int, str]  # what each entry did, by seq


class MatchChange(NamedTuple):
    title: str
    before: str | None  # the verdict, if there is a result
    after: str | None


class RowChange(NamedTuple):
    label: str
    before: tuple[object, ...] | None  # under the effect's `headings`. None for a player who is not in the standings
    after: tuple[object, ...] | None


class DescribedEntry(NamedTuple):
    entry: Entry
    text: str


@dataclass(frozen=True)
class Effect:
    deeds: Sequence[str]  # every entry that would be stored, with those that follow from the submitted ones
    repeats: Sequence[DescribedEntry]  # stored entries that read the same as one of those
    matches: Sequence[MatchChange]  # the one that is written to, and each whose result would differ
    ignored: Sequence[str]  # entries that would stop counting, with the cause
    warnings: Sequence[str]  # those that the tournament does not have yet
    headings: Sequence[str]
    rows: Sequence[RowChange]  # of the standings, where they would differ


def effect_of(
    service: Service, caller: Caller, tournament: str, match: str | None, submissions: Sequence[Submission]
) -> Effect:
    caller.require(Role.JUDGE, tournament)

    def work(writer: Writer) -> Effect:
        before, after = writer.state.fork(), writer.state
        for submission in submissions:
            writer.submit(submission, match)
        writer.conclude()
        entries = writer.entries
        streams = dict.fromkeys(entry.match for entry in entries)
        texts = {seq: text for stream in streams for seq, text in _texts(after, stream).items()}
        columns, known = _columns(before) | _columns(after), _warnings(before)
        return Effect(
            deeds=[_deed(after, entry, texts) for entry in entries],
            repeats=[repeat for entry in entries if (repeat := _repeated(after, entry, texts, before.head.seq))],
            matches=list(_match_changes(before, after, match)),
            ignored=[
                f"Entry {entry.seq}, “{texts.get(entry.seq, '')}” {entry.detail}"
                for stream in streams
                for entry in ignored_in(after.stream(stream))
                if entry.seq not in before.stream(stream).refusals
            ],
            warnings=[warning for warning in _warnings(after) if warning not in known],
            headings=list(columns.values()),
            rows=_row_changes(before, after, list(columns)),
        )

    return service.write(caller, tournament, work, dry_run=True)


def described(state: TournamentState, entry: Entry) -> DescribedEntry:
    return DescribedEntry(entry, _deed(state, entry, _texts(state, entry.match)))


def _texts(state: TournamentState, match: str | None) -> Texts:
    return {each.entry.seq: each.step.text for each in steps_of(state.stream(match))}


def _deed(state: TournamentState, entry: Entry, texts: Texts) -> str:
    if not isinstance(entry.event, EventVoided):
        return texts[entry.seq]
    timeline = state.stream(entry.match).timeline
    subject = timeline.subject_of(entry).seq
    restores = any(restoring for void, restoring in timeline.voids_about(subject) if void.seq == entry.seq)
    return f"{'Restored' if restores else 'Voided'}, entry {subject}: {texts[subject]}"


def _repeated(state: TournamentState, entry: Entry, texts: Texts, last_stored: int) -> DescribedEntry | None:
    stored = (other for other in state.stream(entry.match).timeline.counted() if other.seq <= last_stored)
    same = [other for other in stored if texts[other.seq] == texts.get(entry.seq)]
    return DescribedEntry(same[-1], texts[entry.seq]) if same else None


def _match_changes(before: TournamentState, after: TournamentState, written_to: str | None) -> Iterator[MatchChange]:
    """Only the matches whose summaries differ are folded, for their verdicts."""
    old, new = _begun(before), _begun(after)
    fixtures = {**before.tournament.fixtures, **after.tournament.fixtures}
    for match, fixture in fixtures.items():
        if match == written_to or old.get(match) != new.get(match):
            yield MatchChange(f"{fixture.title}: {fixture.billing}", _verdict(before, match), _verdict(after, match))


def _begun(state: TournamentState) -> dict[str, SummarisedMatch]:
    summaries = state.ruleset.match_summaries(state.tournament, state.results())
    return {summary.id: summary for summary in summaries if summary.status is not Status.PENDING}


def _verdict(state: TournamentState, match: str) -> str | None:
    if match not in state.tournament.fixtures:
        return None
    return state.ruleset.verdict(state.tournament, state.match(match))


def _warnings(state: TournamentState) -> Sequence[str]:
    return state.ruleset.warnings(state.tournament, state.results())


def _columns(state: TournamentState) -> dict[str, str]:
    """The rank, and those of the ruleset's headline figures that this tournament has."""
    rows, headline = state.standings().rows, state.ruleset.headline_of(state.tournament)
    return {"rank": "Rank"} | {
        name: headline[name] for name in headline if any(getattr(row, name) is not None for row in rows)
    }


def _row_changes(before: TournamentState, after: TournamentState, columns: Sequence[str]) -> list[RowChange]:
    old, new = (
        {row.player: tuple(getattr(row, name) for name in columns) for row in state.standings().rows}
        for state in (before, after)
    )
    labels = after.tournament.display_names() | before.tournament.display_names()
    return [
        RowChange(labels[player], old.get(player), new.get(player))
        for player in new | old
        if old.get(player) != new.get(player)
    ]
