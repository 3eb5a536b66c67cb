"""What the sheets of every game are made with."""

from collections.abc import Iterable
from dataclasses import replace

from reports.sheet import Provenance
from reports.standings_view import StandingsSheet
from reports.tables_view import Exhibit, TextRow, TextTable
from reports.text.units import joined
from service.projections.state import TournamentState


def provenance(state: TournamentState) -> Provenance:
    head, occasion = state.head, state.tournament.occasion
    when_and_where = joined(occasion.days_in_words(), occasion.venue)
    return Provenance(head.seq, head.hash, occasion.local(state.recorded_at), state.key_thumbprint, when_and_where)


def status_of(state: TournamentState, progress: str) -> str:
    """`progress` is such as "after round 3"."""
    revision = len(state.tournament.revisions)
    if not state.tournament.final:
        return f"Provisional, {progress}" + " (reopened)" * bool(revision)
    return "Final" if revision == 1 else f"Final, revision {revision}"


def superseded_revision(then: TournamentState, now: TournamentState) -> int | None:
    """The revision that was final `then`, if the tournament has been reopened since."""
    revision = len(then.tournament.revisions)
    still_stands = now.tournament.final and len(now.tournament.revisions) == revision
    return revision if then.tournament.final and not still_stands else None


def as_superseded(sheet: StandingsSheet, revision: int) -> StandingsSheet:
    return replace(sheet, status=f"Final, revision {revision}, now superseded", is_superseded=True)


def exhibit(
    title: str,
    subtitle: str,
    headings: tuple[str, ...],
    rows: Iterable[TextRow | Iterable[object]],
    *,
    to_fill_in: bool = False,
) -> Exhibit:
    """A titled table."""
    texts = tuple(row if isinstance(row, TextRow) else TextRow(tuple(map(str, row))) for row in rows)
    return Exhibit(title, subtitle, TextTable(headings, texts, to_fill_in))
