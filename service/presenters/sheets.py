"""The sheets that a tournament of any game has."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from reports.audit_view import AuditSheet, StoryLine
from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit, TextTable
from reports.text.units import as_unit, with_units
from service.commands.consequences import reason_in_words
from service.domain.roles import Actor
from service.domain.state import Fixture
from service.domain.views import MatchOutline
from service.domain.words import counted, spoken
from service.presenters.common import provenance
from service.presenters.presenter import Presenter
from service.projections.state import TournamentState
from service.projections.story import EntryStatus, Story, story_of
from service.projections.views import match_view

NO_RESULT = "There is no result yet."


def audit_sheet(
    presenter: Presenter, state: TournamentState, match: str, story: Story | None = None, *, for_player: bool = False
) -> AuditSheet:
    """Give the `story` if it is at hand: telling it folds the match again. `for_player` is for telling it."""
    stream, story = state.match_stream(match), story or story_of(state, match, for_player=for_player)
    fixture, rulings = stream.state.fixture, {entry.seq for entry in stream.timeline.counted() if entry.event.is_ruling}
    sheet = AuditSheet(
        tournament=state.tournament.name,
        heading=f"Audit of {fixture.title.lower()}",
        subtitle=_subtitle(fixture, match_view(state, match)),
        verdict=story.verdict or NO_RESULT,
        rulings=tuple(
            f"Ruling by {who(line.actor)}, entry {line.seq}{_because(line.reason)}"
            for line in story.lines
            if line.seq in rulings and line.status is EntryStatus.COUNTS
        ),
        exhibits=presenter.exhibits(stream.state),
        story=tuple(story_lines(state, story)),
        signatories=(*fixture.signatories, "Judge"),
        provenance=provenance(state),
    )
    sheet, names = presenter.with_evidence(sheet, state.tournament, stream.state, story), fixture.names.values()
    return replace(
        sheet,
        verdict=with_units(sheet.verdict, names),
        headline=with_units(sheet.headline, names),
        comparison=sheet.comparison and _table_with_units(sheet.comparison, names),
        rosters=_with_units(sheet.rosters, names),
        exhibits=_with_units(sheet.exhibits, names),
    )


def match_report(presenter: Presenter, state: TournamentState, match: str) -> TableSheet:
    played, view = state.match(match), match_view(state, match)
    exhibits = (*presenter.score_tables(state.tournament, played), *presenter.exhibits(played))
    names = played.fixture.names.values()
    return TableSheet(
        title=state.tournament.name,
        heading=f"Report of {played.fixture.title.lower()}",
        subtitle=_subtitle(played.fixture, view),
        verdict=with_units(state.ruleset.verdict(state.tournament, played) or NO_RESULT, names),
        exhibits=_with_units(exhibits, names),
        notes=(*(note.detail for note in view.notes), *_corrected(view)),
        provenance=provenance(state),
        headline=with_units(presenter.headline(state.tournament, played), names),
    )


def _subtitle(fixture: Fixture, view: MatchOutline) -> str:
    billing = with_units(fixture.billing, fixture.names.values())
    return " · ".join([billing, as_unit(fixture.scenario_title), spoken(view.status)])


def _with_units(exhibits: Iterable[Exhibit], names: Collection[str]) -> tuple[Exhibit, ...]:
    """A game's tables, with its players' names marked."""
    return tuple(
        replace(each, title=with_units(each.title, names), table=_table_with_units(each.table, names))
        for each in exhibits
    )


def _table_with_units(table: TextTable, names: Collection[str]) -> TextTable:
    def marked(texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(with_units(text, names) for text in texts)

    rows = tuple(replace(row, cells=marked(row.cells)) for row in table.rows)
    return replace(table, headings=marked(table.headings), rows=rows)


def _corrected(view: MatchOutline) -> list[str]:
    corrections = counted(view.corrections, "correction")
    return [f"This match has had {corrections}, counting each undo and each ruling."] if view.corrections else []


def story_lines(state: TournamentState, story: Story) -> Iterator[StoryLine]:
    cited: set[str] = set()
    occasion, own_entries = state.tournament.occasion, state.tournament_stream.timeline.entries
    for line in story.lines:
        time, entry = occasion.local(line.recorded_at), own_entries.get(line.seq)
        reason = reason_in_words(state, entry) if entry and line.reason else line.reason
        deed = "Inserted" if line.before else "Entered"
        details = [f"{deed} by {who(line.actor)} at {time:%H:%M %Z}{_because(reason)}"]
        for correction in line.corrections:
            deed = "Restored" if correction.restores else "Voided"
            details.append(f"{deed} by {who(correction.actor)}, entry {correction.seq}{_because(correction.reason)}")
        if line.status is EntryStatus.IGNORED:
            details.append(f"Ignored since a correction: {line.rule}")
        elif line.status is EntryStatus.COUNTS and line.rule not in cited:  # each rule once, where it first applies
            cited.add(line.rule)
            details.append(f"Rule: {line.rule}")
        yield StoryLine(line.seq, line.text, " · ".join(details), struck=line.status is not EntryStatus.COUNTS)


def who(actor: Actor) -> str:
    return actor.name if actor.name.lower() == actor.role else f"{actor.name} ({actor.role})"


def _because(reason: str | None) -> str:
    return f": {as_unit(reason)}" if reason else "."
