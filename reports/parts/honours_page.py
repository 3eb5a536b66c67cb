"""The first page of the final standings: the event, its honours, and as much of the ranking as fits under them."""

from itertools import groupby

from reports.drawing.bands import Band, gap, stack
from reports.drawing.document import Page
from reports.drawing.pen import Pen
from reports.honours_view import Honours
from reports.parts.framed import centred, divider, draw_surround, gilt, inside_border, italic, roman, spread
from reports.parts.framed_ranking import as_many_as_fit, footnotes, ranking
from reports.parts.podium import champions_band, champions_size, honour_rows
from reports.standings_view import StandingsSheet
from reports.text.units import as_unit

_GAP = 5  # at least, between the parts of the page
_NOTE = italic(8.5)
_SMALL_FIELD = 18  # below the podium: with so few, everything is larger
_PLACES_IN_A_ROW = 3


class HonoursPage:
    def __init__(self, sheet: StandingsSheet, honours: Honours, page: Page) -> None:
        self._sheet, self._page, self._span = sheet, page, inside_border(page)
        below = sheet.lines[len(honours.podium) :]
        others = [line for line in below if line.rank.isdigit()]
        scale, award_size, apart = (1.2, 15, 12) if len(others) <= _SMALL_FIELD else (0.92, 12.5, 3)
        self._bands = self._head(honours, scale, apart)
        taken = sum(band.height + _GAP for band in self._bands) + _NOTE.leading * bool(footnotes(others))
        room = inside_border(page.on_any_paper()).height - 45 - taken
        awards = stack(honour_rows(honours.awards, self._span, award_size, most=4, apart=apart))
        self.has_the_awards = awards.height <= min(room, 190)
        if honours.awards and self.has_the_awards:
            self._bands.append(awards)
            room -= awards.height + _GAP
        shown = as_many_as_fit(others, room)
        more = len(below) - len(shown)
        following = f"{more} more follow{'s' * (more == 1)} on the next pages." * (len(shown) < len(others))
        notes = footnotes(shown), " ".join(filter(None, [honours.note, following]))
        table = ranking(shown, sheet.columns, self._span, room)
        self._bands.append(stack([table, gap(5), *(centred(note, _NOTE, self._span, lines=2) for note in notes)]))

    def draw(self, page_number: str, pen: Pen) -> None:
        spread(self._bands, self._span, pen, most=26)
        draw_surround(pen, self._page, self._sheet.provenance, f"{self._sheet.status} · {page_number}")

    def _head(self, honours: Honours, scale: float, apart: float) -> list[Band]:
        sheet, span, champions = self._sheet, self._span, honours.champions
        status = sheet.status.replace("Final", "Final standings", 1) if sheet.is_superseded else "Final standings"
        event = [
            centred(status, gilt(13 * scale), span),
            centred(as_unit(sheet.tournament), roman(32 * scale), span),
            centred(sheet.provenance.occasion, roman(13 * scale), span),
            centred(sheet.subtitle, italic(10.5 * scale), span),
        ]
        places = honours.podium[len(champions) :]
        size = min(17 * scale, champions_size(champions, scale))
        by_rank = [tuple(level) for _, level in groupby(places, key=lambda honour: honour.rank)]
        return [
            stack(event),
            divider(span),
            *([champions_band(champions, span, scale)] if champions else []),
            *(
                stack(honour_rows(level, span, size, _PLACES_IN_A_ROW, apart))
                for level in (by_rank if len(places) > _PLACES_IN_A_ROW else [places])
            ),
        ]
