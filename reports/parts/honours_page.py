"""The first page of the final standings: the event, its honours, and as much of the ranking as fits under them."""

from collections.abc import Sequence
from math import ceil

from reports import style
from reports.drawing.bands import Band, beside, gap, stack
from reports.drawing.box import Box
from reports.drawing.document import Page
from reports.drawing.fitting import fit_display
from reports.drawing.ornaments import FINE_GOLD
from reports.drawing.pen import Pen
from reports.honours_view import Honours
from reports.parts.framed import centred, divider, draw_surround, gilt, inside_border, italic, roman, spread
from reports.parts.podium import champion_band, honour_rows
from reports.standings_view import StandingsLine, StandingsSheet
from reports.style import TextStyle
from reports.text.wrapping import widest

_FIGURE = TextStyle(7.5, grey=0.2)
_HEADING = TextStyle(6.5, bold=True, colour=style.GOLD)
_ALLEGIANCE = TextStyle(5.8, grey=style.MUTED)
_FAINT_RULE = style.RuleStyle(0.3, grey=0.8)
_FIGURES = 4  # the first so many columns: the later pages have them all
_SHORTEST_ROW, _TALLEST_ROW = 18, 26
_MOST_IN_ONE_COLUMN = 10
_GAP = 5  # at least, between the parts of the page


class HonoursPage:
    def __init__(self, sheet: StandingsSheet, honours: Honours, page: Page) -> None:
        self._sheet, self._page, self._span = sheet, page, inside_border(page)
        others = [line for line in sheet.lines[len(honours.podium) :] if line.rank.isdigit()]
        self._bands = self._head(honours, scale=1.2 if len(others) <= 18 else 0.92)
        room = inside_border(page.on_any_paper()).height - 45 - sum(band.height + _GAP for band in self._bands)
        awards = honour_rows(honours.awards, self._span, 15 if len(others) <= 18 else 12.5, most=4)
        self.has_the_awards = stack(awards).height <= min(room, 190)
        if awards and self.has_the_awards:
            self._bands.append(stack(awards))
            room -= stack(awards).height + _GAP
        shown = others[: 2 * max(0, int(room / _SHORTEST_ROW))]
        more = f"{len(others) - len(shown)} more follow on the next pages." * (len(shown) < len(others))
        note = centred(" ".join(filter(None, [honours.note, more])), italic(8.5), self._span, lines=2)
        self._bands.append(stack([self._ranking(shown, room), gap(5), note]))

    def draw(self, page_number: str, pen: Pen) -> None:
        spread(self._bands, self._span, pen, most=26)
        draw_surround(pen, self._page, self._sheet.provenance, page_number)

    def _head(self, honours: Honours, scale: float) -> list[Band]:
        sheet, span, champion = self._sheet, self._span, honours.champion
        event = [
            centred(sheet.status.replace("Final", "Final standings", 1), gilt(13 * scale), span),
            centred(sheet.tournament, roman(32 * scale), span),
            centred(sheet.provenance.occasion, roman(13 * scale), span),
            centred(sheet.subtitle, italic(10.5 * scale), span),
        ]
        places = [honour for honour in honours.podium if honour is not champion]
        return [
            stack(event),
            divider(span),
            *([champion_band(champion, span, scale)] if champion else []),
            stack(honour_rows(places, span, 17 * scale, most=3)),
        ]

    def _ranking(self, lines: Sequence[StandingsLine], room: float) -> Band:
        if not lines:
            return gap(0)
        in_one = len(lines) <= min(_MOST_IN_ONE_COLUMN, room / _SHORTEST_ROW)
        spans = [self._span.inset(75)] if in_one else self._span.equal_columns(2, gap=18)
        down = ceil(len(lines) / len(spans))
        height = min(_TALLEST_ROW, room / down)
        headings = [column.heading for column in self._sheet.columns[:_FIGURES]]
        widths = [
            widest([heading, *(line.figures[at] for line in lines)], _FIGURE) + (12 if in_one else 6.5)
            for at, heading in enumerate(headings)
        ]
        columns = (lines[start : start + down] for start in range(0, len(lines), down))
        return beside(
            [
                stack([_header(headings, widths, span), *(_row(line, widths, span, height) for line in column)])
                for column, span in zip(columns, spans, strict=False)
            ]
        )


def _header(headings: Sequence[str], widths: Sequence[float], span: Box) -> Band:
    def draw(pen: Pen, top: float) -> None:
        for heading, place in zip(headings, span.columns(None, *widths)[1:], strict=True):
            pen.write_right(heading, _HEADING, place.right, top + 7)
        pen.rule(FINE_GOLD, span.left, span.right, top + 10)

    return Band(11, draw)


def _row(line: StandingsLine, widths: Sequence[float], span: Box, height: float) -> Band:
    rank, words, *places = span.columns(20, None, *widths)
    name_style = roman(min(13, height * 0.57))
    name = fit_display(line.name, name_style, words.width, name_style.leading)
    under = fit_display(line.allegiance, _ALLEGIANCE.scaled(name_style.size / 10.5), words.width, height * 0.42)

    def draw(pen: Pen, top: float) -> None:
        middle = top + height / 2
        pen.write_right(line.rank, _FIGURE.strong(), rank.right - 6, _FIGURE.baseline(middle))
        name_top = middle - name.height / 2 - (0.42 * under.height + 0.9 if line.allegiance else 0)
        pen.write_lines(name, words.left, name_top)
        pen.write_lines(under, words.left, name_top + name.height - 0.9)
        for figure, place in zip(line.figures, places, strict=False):
            pen.write_right(figure, _FIGURE, place.right, _FIGURE.baseline(middle))
        pen.rule(_FAINT_RULE, span.left, span.right, top + height)

    return Band(height, draw)
