"""A table to fill in by hand: a box for each cell, tall enough for a pen."""

from collections.abc import Sequence

from reports import style
from reports.drawing.bands import Band
from reports.drawing.box import Align, Box
from reports.drawing.pen import Pen
from reports.style import TextStyle
from reports.tables_view import TextTable
from reports.text.wrapping import fit

_LOWEST_ROW = 19
_TALLEST_TEXT = 60
_PADDING = 3
_FIRST_COLUMN = 2.5  # as wide as so many of the others, since it takes names


def write_in_bands(table: TextTable, span: Box) -> tuple[Band, list[Band]]:
    """The headings, and the rows."""
    unit = span.width / (_FIRST_COLUMN + len(table.headings) - 1)
    widths = [_FIRST_COLUMN * unit, *[unit] * (len(table.headings) - 1)]
    rows = [_band(row.cells, widths, span.left, style.PROSE, is_boxed=True) for row in table.rows]
    return _band(table.headings, widths, span.left, style.COLUMN_HEADING, is_boxed=False), rows


def _band(cells: Sequence[str], widths: Sequence[float], left: float, text_style: TextStyle, *, is_boxed: bool) -> Band:
    texts = [
        fit(cell, text_style, width - 2 * _PADDING, _TALLEST_TEXT) for cell, width in zip(cells, widths, strict=True)
    ]
    height = max(_LOWEST_ROW * is_boxed, *(text.height + _PADDING for text in texts))

    def draw(pen: Pen, top: float) -> None:
        edge = left
        for text, width in zip(texts, widths, strict=True):
            if is_boxed:
                pen.outline(style.HAIRLINE, Box(edge, top, width, height))
            pen.place(text, Box(edge + _PADDING, top, width - 2 * _PADDING, height), Align.LEFT)
            edge += width

    return Band(height, draw)
