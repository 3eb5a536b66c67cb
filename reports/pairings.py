"""The pairings sheet: who meets whom at each table, and then the same by name, to be read from the back of a crowd."""

from collections.abc import Sequence

from reports import style
from reports.drawing import legend
from reports.drawing.bands import remark, stack, title_band
from reports.drawing.box import Align, Box
from reports.drawing.document import Page
from reports.drawing.grid import Grid, GridColumn
from reports.drawing.pages import Frame, Masthead, Section
from reports.pairings_view import PairingsSheet
from reports.sheet import Paper
from reports.style import TextStyle

_TABLE = GridColumn("Table", TextStyle(18, bold=True), Align.CENTRE, stretches=False)
_PLAYER = GridColumn("Player", TextStyle(13))
_BY_TABLE = (_TABLE, _PLAYER, GridColumn("Opponent", _PLAYER.style), GridColumn("Why", style.SMALL, stretches=False))
# The table comes first here too: next to the name that is looked for, however long the other names are.
_BY_NAME = (_TABLE, GridColumn("Player", _PLAYER.style.strong()), GridColumn("Opponent", style.NAME))


def render_pairings(sheet: PairingsSheet, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper)
    span = page.inside_margins
    by_table = [(line.table, line.first, line.second, line.why) for line in sheet.by_table]
    by_name = [(line.table, line.name, line.opponent) for line in sheet.by_name]
    masthead = Masthead(sheet.tournament, sheet.heading, sheet.subtitle)
    frame = Frame(page, masthead, sheet.provenance, legend.sentences(sheet.notes, span.width))
    return frame.render([_listing("By table", _BY_TABLE, by_table, span), _listing("By name", _BY_NAME, by_name, span)])


def _listing(title: str, columns: Sequence[GridColumn], lines: Sequence[Sequence[str]], span: Box) -> Section:
    grid = Grid(columns, lines, span)
    rows = [stack([grid.row(line), grid.rule()]) for line in lines]
    return Section(stack([title_band(title), grid.header()]), rows or [remark("Nobody is paired.")])
