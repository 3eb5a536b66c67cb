"""The sheets that a tournament of any game has."""

from reports.audit_view import AuditSheet
from reports.standings_view import StandingsSheet
from reports.table_sheet_view import Dossier
from service.domain.state import Fixture
from service.domain.views import MatchOutline
from service.domain.words import spoken
from service.presenters.common import provenance
from service.presenters.registry import PRINTERS
from service.presenters.spreadsheet import Dialect, as_csv
from service.presenters.story import story_lines, who
from service.projections.state import Ledger
from service.projections.story import Story, Weight, story_of

NO_RESULT = "There is no result yet."


def standings_sheet(ledger: Ledger) -> StandingsSheet:
    return PRINTERS[ledger.ruleset.id].standings(ledger)


def standings_csv(ledger: Ledger, dialect: Dialect = Dialect.COMMA) -> bytes:
    return as_csv(PRINTERS[ledger.ruleset.id].spreadsheet(ledger), dialect)


def audit_sheet(ledger: Ledger, match: str, story: Story | None = None) -> AuditSheet:
    """Give the `story` if it is at hand: telling it folds the match again."""
    stream, printer, story = ledger.match(match), PRINTERS[ledger.ruleset.id], story or story_of(ledger, match)
    fixture, rulings = stream.state.fixture, {entry.seq for entry in stream.timeline.counted() if entry.event.is_ruling}
    sheet = AuditSheet(
        tournament=ledger.tournament.name,
        heading=f"Audit of {fixture.title.lower()}",
        subtitle=_subtitle(fixture, ledger.match_view(match)),
        verdict=story.verdict or NO_RESULT,
        rulings=tuple(
            f"Ruling by {who(line.actor)}, entry {line.seq}: {line.reason}"
            for line in story.lines
            if line.seq in rulings and line.status is Weight.COUNTS
        ),
        exhibits=printer.exhibits(stream.state),
        story=tuple(story_lines(story)),
        signatories=(*fixture.signatories, "Judge"),
        provenance=provenance(ledger),
    )
    return printer.with_evidence(sheet, ledger, match, story)


def match_report(ledger: Ledger, match: str) -> Dossier:
    state, view = ledger.match(match).state, ledger.match_view(match)
    return Dossier(
        title=ledger.tournament.name,
        heading=f"Report of {state.fixture.title.lower()}",
        subtitle=_subtitle(state.fixture, view),
        verdict=ledger.ruleset.verdict(ledger.tournament, state) or NO_RESULT,
        exhibits=PRINTERS[ledger.ruleset.id].exhibits(state),
        notes=tuple(note.detail for note in view.notes),
        provenance=provenance(ledger),
    )


def _subtitle(fixture: Fixture, view: MatchOutline) -> str:
    return " · ".join([fixture.billing, fixture.scenario_title, spoken(view.status), f"match {fixture.id}"])
