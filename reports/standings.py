"""The standings sheet: a row a player, with the figures that rank them and the result of each round.

Final standings open with a page to frame. It breaks into the same pages on A4 and on Letter.
"""

from reports import style
from reports.drawing import legend
from reports.drawing.bands import Band, gap, remark
from reports.drawing.document import Page
from reports.drawing.pages import Frame, Masthead, Section
from reports.drawing.pen import Pen
from reports.honours_view import Honours
from reports.parts.entrants import entrants
from reports.parts.honours_page import HonoursPage
from reports.parts.standings_layout import NAME_HEADING, RANK_HEADING, Block, lay_out
from reports.parts.standings_rows import Bouts, row
from reports.parts.tables import exhibit_section
from reports.sheet import Paper
from reports.standings_view import StandingsLine, StandingsSheet
from reports.style import MARGIN
from reports.tables_view import Exhibit, TextRow, TextTable
from reports.text.units import as_unit

_HEADER_HEIGHT = 18


def render_standings(sheet: StandingsSheet, paper: Paper = Paper.A4) -> bytes:
    """The same sheet always gives the same bytes. Safe to call from several threads."""
    page, blocks = lay_out(sheet, paper)
    masthead = Masthead(sheet.tournament, " · ".join(filter(None, ["Standings", sheet.status])), sheet.subtitle)
    frame = Frame(page, masthead, sheet.provenance, _legend(sheet, page.on_any_paper().text_width), on_any_paper=True)
    if not sheet.lines:
        sections = [Section(gap(0), [remark("No players to rank.")])]
    elif sheet.is_ranked:
        sections = [_ranking(sheet, block, continued=number > 0) for number, block in enumerate(blocks)]
    else:
        sections = entrants(sheet.lines, page.inside_margins, frame.room)
    sections += [exhibit_section(exhibit, page.inside_margins) for exhibit in sheet.exhibits]
    if not sheet.honours:
        return frame.render(sections)
    upright = Page.portrait(paper)
    cover = HonoursPage(sheet, sheet.honours, upright)
    awards = [] if cover.has_the_awards else [_awards(sheet.honours, page)]
    return frame.render([*sections, *awards], cover=(upright, cover.draw))


def _ranking(sheet: StandingsSheet, block: Block, *, continued: bool) -> Section:
    rows = [row(block, line, () if continued else _bouts(sheet, line)) for line in sheet.lines]
    return Section(_header(block, continued=continued), rows)


def _bouts(sheet: StandingsSheet, line: StandingsLine) -> Bouts:
    cut = zip(sheet.round_headings[sheet.rounds_in_columns :], line.rounds[sheet.rounds_in_columns :], strict=True)
    return [(heading, cell) for heading, cell in cut if cell]


def _header(block: Block, *, continued: bool) -> Band:
    def draw(pen: Pen, top: float) -> None:
        baseline = top + _HEADER_HEIGHT - 5.5
        pen.write_right(RANK_HEADING, style.COLUMN_HEADING, block.rank_right, baseline)
        end = pen.write(NAME_HEADING, style.COLUMN_HEADING, block.name_left, baseline)
        if continued:
            pen.write(" (further rounds)", style.SMALL, end, baseline)
        for column, centre in block.columns:
            column.draw_heading(pen, centre, baseline)
        pen.rule(style.HEAVY_RULE, MARGIN, block.right, top + _HEADER_HEIGHT)

    return Band(_HEADER_HEIGHT, draw)


def _awards(honours: Honours, page: Page) -> Section:
    rows = tuple(TextRow((as_unit(award.title), as_unit(award.name))) for award in honours.awards)
    return exhibit_section(Exhibit("Awards", "", TextTable(("", ""), rows)), page.inside_margins)


def _legend(sheet: StandingsSheet, width: float) -> list[Band]:
    terms = [*((each.heading, each.meaning) for each in sheet.columns), *((m.symbol, m.meaning) for m in sheet.marks)]
    return [*legend.definitions(terms, width), *legend.sentences(sheet.notes, width)]
