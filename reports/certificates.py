"""A certificate for each place on the podium and each award, a page each."""

from functools import partial

from reports import style
from reports.drawing.bands import Band, gap, stack
from reports.drawing.box import Box
from reports.drawing.document import Page, render_document
from reports.drawing.ornaments import FINE_GOLD, draw_laurels, draw_star
from reports.drawing.pen import Pen
from reports.honours_view import Honour, Honours
from reports.parts.framed import centred, divider, draw_surround, gilt, inside_border, italic, roman, spread
from reports.sheet import Paper
from reports.standings_view import StandingsSheet
from reports.style import TextStyle
from reports.text.units import as_unit

_RADIUS = 40
_RANK = TextStyle(34, colour=style.NAVY, face=style.Face.ROMAN)
_NUMERALS = {"1": "I", "2": "II", "3": "III"}


def render_certificates(sheet: StandingsSheet, honours: Honours, paper: Paper = Paper.A4) -> bytes:
    page = Page.portrait(paper).turned()
    drawings = (partial(_draw, page, sheet, honour) for honour in (*honours.podium, *honours.awards))
    return render_document(page, f"{sheet.tournament} · Certificates", sheet.subtitle, drawings)


def _draw(page: Page, sheet: StandingsSheet, honour: Honour, pen: Pen) -> None:
    span = inside_border(page).inset(30)
    title, name = as_unit(honour.title), as_unit(honour.own_name or honour.name)
    bands = [
        _wreath(honour.rank, span),
        stack([centred(title, gilt(40), span, lines=1.2), centred("awarded to", italic(13), span)]),
        stack([centred(name, roman(46), span, lines=1.2), centred(honour.allegiance, italic(14), span)]),
        divider(span),
        stack(
            [
                centred(as_unit(sheet.tournament), roman(24), span, lines=1.3),
                centred(sheet.provenance.occasion, roman(13), span),
                centred(sheet.subtitle, italic(11.5), span),
                centred(sheet.status * sheet.is_superseded, gilt(13), span),
            ]
        ),
        _signature(span),
    ]
    spread(bands, span, pen, most=18)
    draw_surround(pen, page, sheet.provenance, sheet.status)


def _wreath(rank: str, span: Box) -> Band:
    def draw(pen: Pen, top: float) -> None:
        centre = span.centre, top + _RADIUS + 6
        draw_laurels(pen, centre, _RADIUS)
        if rank in _NUMERALS:
            pen.write_centred(_NUMERALS[rank], _RANK, span.centre, centre[1] + 10)
        else:
            draw_star(pen, centre, 18)

    return Band(2 * _RADIUS + 12, draw)


def _signature(span: Box) -> Band:
    line = Band(2, lambda pen, top: pen.rule(FINE_GOLD, span.centre - 95, span.centre + 95, top))
    return stack([gap(26), line, centred("Organiser", italic(10.5), span)])
