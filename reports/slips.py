"""Match slips, three to a page, to be cut apart and filled in with a pen."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from reports import style
from reports.drawing.bands import gap, remark
from reports.drawing.document import Page, render_document
from reports.drawing.pages import Frame, Masthead, Section
from reports.drawing.pen import Pen
from reports.parts.slips_form import draw_slip
from reports.sheet import Paper
from reports.slips_view import Slip, SlipsSheet

_SLIPS_A_PAGE = 3
_ROOM_TO_CUT = 22
_CUT_LINE = style.RuleStyle(0.5, grey=style.MUTED, dashes=(5, 4))


def render_slips(sheet: SlipsSheet, paper: Paper = Paper.A4) -> bytes:
    """Cut the printed stack and lay the piles on each other, the top one uppermost: the slips are in table order."""
    page = Page.portrait(paper)
    heading = f"{sheet.round} match slips"
    if not sheet.slips:
        frame = Frame(page, Masthead(sheet.tournament, heading, sheet.scenario), sheet.provenance)
        return frame.render([Section(gap(0), [remark("This round has no slips to fill in.")])])
    pages = ceil(len(sheet.slips) / _SLIPS_A_PAGE)
    drawings = (partial(_draw_page, page, sheet, sheet.slips[first::pages]) for first in range(pages))
    return render_document(page, f"{sheet.tournament} · {heading}", sheet.scenario, drawings)


def render_spare_slips(sheets: Sequence[SlipsSheet], paper: Paper = Paper.A4) -> bytes:
    """A page of blank slips for each sheet."""
    page = Page.portrait(paper)
    drawings = (partial(_draw_page, page, sheet, [Slip()] * _SLIPS_A_PAGE) for sheet in sheets)
    return render_document(page, f"{sheets[0].tournament} · Spare slips", "", drawings)


def _draw_page(page: Page, sheet: SlipsSheet, slips: Sequence[Slip], pen: Pen) -> None:
    places = page.inside_margins.equal_rows(_SLIPS_A_PAGE, gap=_ROOM_TO_CUT)
    for slip, place in zip(slips, places, strict=False):
        draw_slip(pen, sheet, slip, place)
    for place in places[:-1]:
        pen.rule(_CUT_LINE, 0, page.width, place.bottom + _ROOM_TO_CUT / 2)
