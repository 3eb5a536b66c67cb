"""Tables of text, with columns measured from what they hold. A cell too long for its column wraps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from reports import style
from reports.drawing.bands import Band, stack
from reports.drawing.box import Align, Box
from reports.drawing.fitting import for_whole_words
from reports.drawing.pen import Pen
from reports.style import RuleStyle, TextStyle
from reports.text.wrapping import Wrapped, fit, flow, widest, width_of

_EDGE = 4  # keeps text off the edge of a tinted row
_GUTTER = 9
_INDENT = 12  # more, between a figure and the text that follows it
_PADDING = 2.5  # above and below a row's text
_TALLEST_HEADING = 60
_TALLEST_CELL = 300  # leaves room for the row on the shortest page, under the longest title and headings


@dataclass(frozen=True)
class GridColumn:
    heading: str
    style: TextStyle
    align: Align = Align.LEFT
    stretches: bool = True  # takes a share of any spare width


class Grid:
    """Takes its place across the page from `span`, and its place down the page from wherever its bands are put."""

    def __init__(self, columns: Sequence[GridColumn], rows: Sequence[Sequence[str]], span: Box) -> None:
        self._columns = columns
        self._span = span
        # Measured in bold, so that any row may be emphasised.
        wanted = [
            max(width_of(column.heading, style.COLUMN_HEADING), widest(cells, column.style.strong())) + 1
            for column, *cells in zip(columns, *rows, strict=True)
        ]
        aligns = pairwise([Align.LEFT, *(column.align for column in columns)])
        self._indents = [_INDENT * (pair == (Align.RIGHT, Align.LEFT)) for pair in aligns]
        room = span.width - 2 * _EDGE - _GUTTER * (len(columns) - 1) - sum(self._indents)
        self._widths = _stretched(_capped(wanted, room), columns, room)

    def header(self) -> Band:
        headings = [
            fit(column.heading, style.COLUMN_HEADING, width, _TALLEST_HEADING)
            for column, width in zip(self._columns, self._widths, strict=True)
        ]
        return stack([self._band(headings, tinted=False), self.rule(style.HEAVY_RULE)])

    def row(self, cells: Sequence[str], *, emphasised: bool = False) -> Band:
        styles = [column.style.strong() if emphasised else column.style for column in self._columns]
        texts = [
            flow(cell, for_whole_words(cell, cell_style, width), width, _TALLEST_CELL)
            for cell, cell_style, width in zip(cells, styles, self._widths, strict=True)
        ]
        return self._band(texts, tinted=emphasised)

    def rule(self, rule: RuleStyle = style.HAIRLINE) -> Band:
        span = self._span
        return Band(rule.thickness, lambda pen, top: pen.rule(rule, span.left, span.right, top + rule.thickness / 2))

    def _band(self, texts: Sequence[Wrapped], *, tinted: bool) -> Band:
        height = max((text.height for text in texts), default=0) + 2 * _PADDING

        def draw(pen: Pen, top: float) -> None:
            row = Box(self._span.left, top, self._span.width, height)
            if tinted:
                pen.shade(style.TINT, row)
            left = row.left + _EDGE
            for text, column, indent, width in zip(texts, self._columns, self._indents, self._widths, strict=True):
                pen.place(text, Box(left + indent, top, width, height), column.align)
                left += indent + width + _GUTTER

        return Band(height, draw)


def _capped(wanted: Sequence[float], room: float) -> list[float]:
    """Narrow columns get what they want. The wide ones share the rest equally."""
    for settled, width in enumerate(sorted(wanted)):
        fair_share = room / (len(wanted) - settled)
        if width > fair_share:
            return [min(each, fair_share) for each in wanted]
        room -= width
    return list(wanted)


def _stretched(widths: Sequence[float], columns: Sequence[GridColumn], room: float) -> list[float]:
    share = (room - sum(widths)) / max(sum(column.stretches for column in columns), 1)
    return [width + share * column.stretches for width, column in zip(widths, columns, strict=True)]
