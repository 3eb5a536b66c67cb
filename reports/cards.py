"""Players' cards, ten to a page and to be cut apart, and the poster for the door."""

from collections.abc import Sequence
from functools import partial

from reports import style
from reports.cards_view import Card, CardsSheet
from reports.drawing.box import Align, Box
from reports.drawing.codes import draw_code
from reports.drawing.document import Page, render_document
from reports.drawing.pen import Pen
from reports.sheet import Paper
from reports.style import TextStyle
from reports.text.units import as_unit

_ROWS, _COLUMNS = 5, 2
_CARD_CODE = 100
_POSTER_CODE = 340


def render_cards(sheet: CardsSheet, paper: Paper = Paper.A4) -> bytes:
    page, each = Page.portrait(paper), _ROWS * _COLUMNS
    pages = [sheet.cards[first : first + each] for first in range(0, len(sheet.cards), each)]
    drawings = (partial(_draw_cards, page, sheet, cards) for cards in pages)
    return render_document(page, f"{sheet.tournament} · {sheet.title}", sheet.title, drawings)


def _draw_cards(page: Page, sheet: CardsSheet, cards: Sequence[Card], pen: Pen) -> None:
    places = (place for row in page.inside_margins.equal_rows(_ROWS) for place in row.equal_columns(_COLUMNS))
    for card, place in zip(cards, places, strict=False):
        pen.outline(style.WRITING_LINE, place)
        words, code = place.inset(12, 12).columns(None, _CARD_CODE, gap=12)
        tournament, heading, detail, advice = words.rows(20, None, 12, 38, gap=2)
        pen.write_in(as_unit(sheet.tournament), style.SMALL, tournament)
        pen.write_in(as_unit(card.heading), TextStyle(14, bold=True), heading)
        pen.write_in(as_unit(card.detail), style.DETAIL, detail)
        pen.write_in(sheet.advice, style.SMALL, advice)
        draw_code(pen, card.link, Box.around((code.centre, code.middle), _CARD_CODE, _CARD_CODE))


def render_poster(sheet: CardsSheet, paper: Paper = Paper.A4) -> bytes:
    """A page for each card."""
    page = Page.portrait(paper)
    drawings = (partial(_draw_poster, page, sheet, card) for card in sheet.cards)
    return render_document(page, f"{sheet.tournament} · {sheet.title}", sheet.title, drawings)


def _draw_poster(page: Page, sheet: CardsSheet, card: Card, pen: Pen) -> None:
    tournament, heading, code, detail, advice = page.inside_margins.inset(24, 24).rows(70, 70, None, 50, 50)
    pen.write_in(as_unit(sheet.tournament), TextStyle(24, bold=True, grey=style.MUTED), tournament, Align.CENTRE)
    pen.write_in(as_unit(card.heading), TextStyle(44, bold=True), heading, Align.CENTRE)
    draw_code(pen, card.link, Box.around((code.centre, code.middle), _POSTER_CODE, _POSTER_CODE))
    pen.write_in(card.detail, TextStyle(17), detail, Align.CENTRE)
    pen.write_in(sheet.advice, TextStyle(12, grey=style.MUTED), advice, Align.CENTRE)
