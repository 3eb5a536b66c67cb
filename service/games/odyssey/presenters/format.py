"""The event's rules, for the wall and the players' page."""

import re
from collections.abc import Sequence

from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit, TextRow, TextTable
from service.domain.words import counted, listed
from service.games.odyssey.rules.formats.index import parent_of
from service.games.odyssey.rules.formats.wording import SCENARIOS, SECTIONS, Clause, compared, title_of
from service.games.odyssey.state import OdysseyState
from service.presenters.common import provenance

_FIGURE = re.compile(r"\d+(?:\.5)?")


def format_sheet(state: OdysseyState) -> TableSheet:
    format_ = state.tournament.format
    parent = parent_of(format_) or format_
    clauses = compared(format_, parent)
    if differences := sum(clause.differs for clause in clauses):
        verdict = f"These rules differ from {parent.name} in {counted(differences, 'place')}, marked in bold."
    else:
        verdict = f"These are the rules of {parent.name}, unchanged."
    return TableSheet(
        title=state.tournament.name,
        heading=f"Rules: {title_of(format_)}",
        subtitle=f"{state.tournament.level.capitalize()} level · OP: objective points · MOV: margin of victory",
        verdict=verdict,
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
    rows = [TextRow((_words(clause),), flagged=clause.differs) for clause in clauses if clause not in dropped]
    if dropped:
        rows.append(TextRow((f"Not played: {', '.join(clause.subject for clause in dropped)}.",), flagged=True))
    return Exhibit(title, "", TextTable(("",), tuple(rows)))


def _words(clause: Clause) -> str:
    if not clause.differs:
        return clause.now or ""
    if clause.now is None:
        return f"Does not apply: {clause.before}"
    if clause.before is None:
        return f"New: {clause.now}"
    if _FIGURE.sub("", clause.now) != _FIGURE.sub("", clause.before):
        return f"Changed: {clause.now}"
    figures = zip(_FIGURE.findall(clause.now), _FIGURE.findall(clause.before), strict=False)
    return f"Changed: {clause.now} (Was {listed(was for now, was in figures if now != was)}.)"
