"""The pairings sheet: who meets whom at each table, and then the same by name, to be read from the back of a crowd."""

from collections.abc import Sequence
from functools import partial

from reports import style
from reports.drawing import legend
from reports.drawing.bands import Band, gap, remark
from reports.drawing.box import Align, Box
from reports.drawing.document import Page
from reports.drawing.fitting import fit_name
from reports.drawing.listing import listing
from reports.drawing.pages import Frame, Masthead, Section
from reports.drawing.pen import Pen
from reports.pairings_view import NameLine, PairingsSheet, TableLine
from reports.sheet import Paper
from reports.style import TextStyle
from reports.text.units import as_unit
from reports.text.wrapping import fit, flow, widest

_ROUND = TextStyle(32, bold=True)
_TABLE = TextStyle(15, bold=True)
_PLAYER = TextStyle(12)
_OPPONENT = TextStyle(8, grey=style.MUTED)
_WHY = TextStyle(7, grey=style.MUTED)
_TABLE_WIDTH, _WHY_WIDTH = 32, 100
_NARROWEST_CLUB = 70
_ROW_HEIGHT = 23
_TALLEST_TEXT = 110


def render_pairings(sheet: PairingsSheet, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper)
    span = page.inside_margins
    masthead = Masthead(sheet.round, f"{as_unit(sheet.tournament)} · {sheet.heading}", sheet.subtitle, _ROUND)
    frame = Frame(page, masthead, sheet.provenance, legend.sentences(sheet.notes, span.width))
    keys = [line.key for line in sheet.by_name]
    sections = [
        *listing("By table", partial(_by_table, sheet.by_table), span, frame.room),
        *listing(sheet.order, partial(_by_name, sheet.by_name), span, frame.room, across=2, keys=keys),
    ]
    return frame.render(sections or [Section(gap(0), [remark("Nobody is paired.")])])


def _by_table(lines: Sequence[TableLine], span: Box) -> tuple[Band, list[Band]]:
    places = table, first, versus, second, why = span.columns(_TABLE_WIDTH, None, 6, None, _WHY_WIDTH, gap=7)

    def row(line: TableLine) -> Band:
        cells = (
            (fit_name(as_unit(line.first), _PLAYER, first.width, _TALLEST_TEXT), first),
            (flow("v" * bool(line.second), _OPPONENT, versus.width, _TALLEST_TEXT), versus),
            (fit_name(as_unit(line.second), _PLAYER, second.width, _TALLEST_TEXT), second),
            (flow(line.why, _WHY, why.width, _TALLEST_TEXT), why),
        )
        height = max(_ROW_HEIGHT, *(text.height for text, _ in cells))

        def draw(pen: Pen, top: float) -> None:
            _draw_table(pen, line.table, Box(table.left, top, table.width, height), span)
            for text, place in cells:
                pen.place(text, Box(place.left, top, place.width, height))

        return Band(height, draw)

    return _header(("Table", "Player", "", "Opponent", "Why"), places), list(map(row, lines))


def _by_name(lines: Sequence[NameLine], span: Box) -> tuple[Band, list[Band]]:
    places = table, words = span.columns(_TABLE_WIDTH, None, gap=8)

    def row(line: NameLine) -> Band:
        name_width = words.width - _NARROWEST_CLUB * bool(line.club)
        name = fit_name(as_unit(line.name), _PLAYER.strong().scaled(0.95), name_width, _TALLEST_TEXT)
        against = f"against {as_unit(line.opponent)}" * bool(line.opponent)
        opponent = fit(against, _OPPONENT, words.width, _TALLEST_TEXT)
        height = name.height + opponent.height - 1

        def draw(pen: Pen, top: float) -> None:
            _draw_table(pen, line.table, Box(table.left, top, table.width, height), span)
            name_line = Box(words.left, top + (0 if line.opponent else opponent.height / 2), words.width, name.height)
            pen.write_lines(name, name_line.left, name_line.top)
            if line.club:
                _, beside = name_line.columns(widest(name.lines, name.style), None, gap=6)
                pen.write_in(as_unit(line.club), _OPPONENT, beside)
            pen.write_lines(opponent, words.left, top + name.height - 2)

        return Band(height, draw)

    return _header(("Table", "Player"), places), list(map(row, lines))


def _draw_table(pen: Pen, table: str, place: Box, span: Box) -> None:
    pen.write_in(table, _TABLE, place, Align.CENTRE)
    pen.rule(style.HAIRLINE, span.left, span.right, place.bottom)


def _header(headings: Sequence[str], places: Sequence[Box]) -> Band:
    def draw(pen: Pen, top: float) -> None:
        for number, (heading, place) in enumerate(zip(headings, places, strict=True)):
            align = Align.LEFT if number else Align.CENTRE
            pen.write_in(heading, style.COLUMN_HEADING, Box(place.left, top, place.width, 12), align)
        pen.rule(style.HEAVY_RULE, places[0].left, places[-1].right, top + 13)

    return Band(14, draw)
