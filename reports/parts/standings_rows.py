"""A player's row of the standings. A strip under it has the rounds of the cut, and any note too long for the row."""

from collections.abc import Sequence
from math import ceil

from reports import style
from reports.drawing.bands import Band, gap, stack
from reports.drawing.box import Align, Box
from reports.drawing.fitting import fit_name
from reports.drawing.pen import Pen
from reports.parts.standings_columns import draw_result, result_width
from reports.parts.standings_layout import Block
from reports.standings_view import RoundCell, StandingsLine
from reports.style import MARGIN
from reports.text.units import as_unit
from reports.text.wrapping import fit, width_of, wrap

_ROW_HEIGHT = 22.5
_STRIP_HEIGHT = 12.5
_NARROWEST_BOUT = 100
_BETWEEN_BOUTS = 5
_BEFORE_NOTE = 8
_NOTE = style.FINE_PRINT.strong()
_TALLEST_NAME = 150  # leaves room for the row on the shortest page, under the longest title
_TALLEST_SMALL_PRINT = 100
_CUT_RULE = style.RuleStyle(1.1, dashes=(4, 2.5))

Bouts = Sequence[tuple[str, RoundCell]]  # each with the heading of its round


def row(block: Block, line: StandingsLine, bouts: Bouts) -> Band:
    name = fit_name(as_unit(line.name), style.NAME, block.name_width, _TALLEST_NAME)
    under = fit(line.allegiance, style.FINE_PRINT, block.name_width, _TALLEST_SMALL_PRINT)
    beside, below = (line.note, "") if line.note and not bouts and _has_room(block, line) else ("", line.note)
    text_height = name.height + under.height * bool(line.allegiance) - 1
    height = max(_ROW_HEIGHT, text_height + (3 if len(name.lines) > 1 or len(under.lines) > 1 else 0))

    def draw(pen: Pen, top: float) -> None:
        middle = top + height / 2
        pen.write_right(line.rank, style.HEADING, block.rank_right, style.NAME.baseline(middle))
        name_top = middle - text_height / 2 - 0.5
        pen.write_lines(name, block.name_left, name_top)
        if beside:
            baseline = style.NAME.baseline(name.middle_of(0, name_top))
            pen.write_right(beside, _NOTE, block.name_left + block.name_width, baseline)
        pen.write_lines(under, block.name_left, name_top + name.height - 1.5)
        for column, centre in block.columns:
            column.draw_cell(pen, line, centre, middle)

    rule = Band(0, lambda pen, top: pen.rule(style.HAIRLINE, MARGIN, block.right, top))
    foot = _cut_line(line.cut_line, block.right) if line.cut_line else rule
    return stack([Band(height, draw), _strip(block, below, bouts) if bouts or below else gap(0), foot])


def _has_room(block: Block, line: StandingsLine) -> bool:
    """For the note, beside the name."""
    return width_of(as_unit(line.name), style.NAME) + _BEFORE_NOTE + width_of(line.note, _NOTE) <= block.name_width


def _strip(block: Block, note: str, bouts: Bouts) -> Band:
    left = block.name_left + block.name_width + 8
    across = max(1, int(block.least_width / _NARROWEST_BOUT))
    width = (block.right - left) / across
    remarks = wrap(note, _NOTE, block.name_width + (0 if bouts else block.least_width))

    def draw(pen: Pen, top: float) -> None:
        pen.write_lines(remarks, block.name_left, top - 1)
        for number, (heading, cell) in enumerate(bouts):
            down, along = divmod(number, across)
            place = Box(left + along * width, top + down * _STRIP_HEIGHT, width - _BETWEEN_BOUTS, _STRIP_HEIGHT - 2)
            _draw_bout(pen, heading, cell, place)

    return Band(max(remarks.height, _STRIP_HEIGHT * ceil(len(bouts) / across)), draw)


def _draw_bout(pen: Pen, heading: str, cell: RoundCell, place: Box) -> None:
    if cell.won:
        pen.shade(style.TINT, place)
    pen.outline(style.HAIRLINE, place)
    words, figures = place.inset(3).columns(None, width_of(cell.figures, style.FINE_PRINT) + 3)
    label_width = min(width_of(heading, style.STRONG_SMALL) + 1, words.width - result_width(cell) - 3)
    label, result = words.columns(label_width, None, gap=3)
    pen.write_in(heading, style.STRONG_SMALL, label)
    draw_result(pen, cell, result.left, style.DETAIL.baseline(place.middle))
    pen.write_in(cell.figures, style.FINE_PRINT, figures, Align.RIGHT)


def _cut_line(label: str, right: float) -> Band:
    def draw(pen: Pen, top: float) -> None:
        centre, half = (MARGIN + right) / 2, width_of(label, style.STRONG_SMALL) / 2 + 6
        pen.rule(_CUT_RULE, MARGIN, centre - half, top + 6)
        pen.rule(_CUT_RULE, centre + half, right, top + 6)
        pen.write_centred(label, style.STRONG_SMALL, centre, style.STRONG_SMALL.baseline(top + 6))

    return Band(12, draw)
