"""The standings sheet: a row a player, with the figures that rank them and the result of each round."""

from reports import style
from reports.drawing import legend
from reports.drawing.bands import Band, remark
from reports.drawing.pages import Frame, Masthead, Section
from reports.drawing.pen import Pen
from reports.parts.standings_layout import NAME_HEADING, RANK_HEADING, Block, lay_out
from reports.sheet import Paper
from reports.standings_view import StandingsLine, StandingsSheet
from reports.style import MARGIN
from reports.text.wrapping import fit, wrap

_HEADER_HEIGHT = 18
_ROW_HEIGHT = 23
_LONGEST_CLUB = 40  # characters: two lines under the narrowest name
_TALLEST_NAME = 170  # leaves room for the row on the shortest page, under the longest title


def render_standings(sheet: StandingsSheet, paper: Paper = Paper.A4) -> bytes:
    """The same sheet always gives the same bytes. Safe to call from several threads."""
    page, blocks = lay_out(sheet, paper)
    masthead = Masthead(sheet.tournament, " · ".join(filter(None, ["Standings", sheet.status])), sheet.subtitle)
    nobody = remark("No players to rank.")
    sections = [
        Section(_header(block, continued=number > 0), [_row(block, line) for line in sheet.lines] or [nobody])
        for number, block in enumerate(blocks)
    ]
    return Frame(page, masthead, sheet.provenance, _legend(sheet, page.text_width)).render(sections)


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


def _row(block: Block, line: StandingsLine) -> Band:
    name = fit(line.name, style.NAME, block.name_width, _TALLEST_NAME)
    note = wrap(" · ".join(filter(None, [_shortened(line.club), line.note])), style.FINE_PRINT, block.name_width)
    text_height = name.height + note.height
    height = max(_ROW_HEIGHT, text_height + (6 if len(name.lines) > 1 or len(note.lines) > 1 else 0))

    def draw(pen: Pen, top: float) -> None:
        middle = top + height / 2
        pen.write_right(line.rank, style.HEADING, block.rank_right, style.NAME.baseline(middle))
        pen.write_lines(name, block.name_left, middle - text_height / 2)
        pen.write_lines(note, block.name_left, middle - text_height / 2 + name.height - 1)
        for column, centre in block.columns:
            column.draw_cell(pen, line, centre, middle)
        pen.rule(style.HAIRLINE, MARGIN, block.right, top + height)

    return Band(height, draw)


def _shortened(club: str) -> str:
    return club if len(club) <= _LONGEST_CLUB else f"{club[: _LONGEST_CLUB - 1].rstrip()}…"


def _legend(sheet: StandingsSheet, width: float) -> list[Band]:
    return [
        *legend.definitions(((column.heading, column.meaning) for column in sheet.columns), width),
        *legend.definitions(((mark.symbol, mark.meaning) for mark in sheet.marks), width),
        *legend.sentences(sheet.notes, width),
    ]
