"""Who has entered, for the standings before there is anything to rank by."""

from collections.abc import Sequence
from functools import partial

from reports import style
from reports.drawing.bands import Band
from reports.drawing.box import Align, Box
from reports.drawing.fitting import fit_name
from reports.drawing.listing import listing
from reports.drawing.pages import Section
from reports.drawing.pen import Pen
from reports.standings_view import StandingsLine
from reports.text.units import as_unit
from reports.text.wrapping import flow

_TALLEST_TEXT = 150
_ROW_HEIGHT = 24


def entrants(lines: Sequence[StandingsLine], span: Box, room: float) -> list[Section]:
    keys = [line.key for line in lines if line.key]
    return listing("Entrants, by name", partial(_rows, lines), span, room, across=2, keys=keys)


def _rows(lines: Sequence[StandingsLine], span: Box) -> tuple[Band, list[Band]]:
    words, state = span.columns(None, 82, gap=6)

    def row(line: StandingsLine) -> Band:
        name = fit_name(as_unit(line.name), style.NAME, words.width, _TALLEST_TEXT)
        under = flow(line.allegiance, style.FINE_PRINT, words.width, _TALLEST_TEXT)
        note = flow(line.note, style.STRONG_SMALL if line.setbacks else style.SMALL, state.width, _TALLEST_TEXT)
        text_height = name.height + under.height
        height = max(_ROW_HEIGHT, text_height, note.height + 2)

        def draw(pen: Pen, top: float) -> None:
            pen.write_lines(name, words.left, top + (height - text_height) / 2)
            pen.write_lines(under, words.left, top + (height - text_height) / 2 + name.height - 1)
            pen.place(note, Box(state.left, top, state.width, height), Align.RIGHT)
            pen.rule(style.HAIRLINE, span.left, span.right, top + height)

        return Band(height, draw)

    return Band(1, lambda pen, top: pen.rule(style.HEAVY_RULE, span.left, span.right, top)), list(map(row, lines))
