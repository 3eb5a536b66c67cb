"""The event's rules, for the wall and the players' page."""

from collections.abc import Sequence

from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit, TextRow
from service.domain.words import counted
from service.games.odyssey.rules.formats.index import SHIPPED, starting_point
from service.games.odyssey.rules.formats.wording import SCENARIOS, SECTIONS, Clause, compared, title_of
from service.games.odyssey.state import OdysseyState
from service.presenters.common import exhibit, provenance


def format_sheet(state: OdysseyState) -> TableSheet:
    format_ = state.tournament.format
    parent = SHIPPED[starting_point(format_)]
    clauses = compared(format_, parent)
    if differences := sum(clause.differs for clause in clauses):
        verdict = f"These rules differ from {parent.name} in {counted(differences, 'place')}, marked in bold."
    else:
        verdict = f"These are the rules of {parent.name}, unchanged."
    return TableSheet(
        title=state.tournament.name,
        heading=f"Rules: {title_of(format_)}",
        subtitle=f"{state.tournament.level.capitalize()} level · OP: objective points · MOV: margin of victory",
        verdict=verdict + state.tournament.clock_kept(),
        exhibits=tuple(
            _section(section, [clause for clause in clauses if clause.section == section]) for section in SECTIONS
        ),
        notes=(
            *(note.detail for note in format_.notes if note.code.endswith("out_of_reach")),
            f"Source: {format_.source}",
        ),
        provenance=provenance(state),
    )


def _section(title: str, clauses: Sequence[Clause]) -> Exhibit:
    """Scenarios that are not played are only named, since nobody needs their rules."""
    dropped = [clause for clause in clauses if title == SCENARIOS and clause.now is None]
    rows = [TextRow((str(clause),), flagged=clause.differs) for clause in clauses if clause not in dropped]
    if dropped:
        rows.append(TextRow((f"Not played: {', '.join(clause.subject for clause in dropped)}.",), flagged=True))
    return exhibit(title, "", ("",), rows)
