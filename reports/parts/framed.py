"""What the sheets that are framed share: a border, centred lines in a serif face, and small print at the foot."""

from collections.abc import Sequence

from reports import style
from reports.drawing.bands import Band
from reports.drawing.box import Align, Box
from reports.drawing.document import Page
from reports.drawing.fitting import fit_display
from reports.drawing.ornaments import draw_border, draw_divider
from reports.drawing.pages import provenance_lines
from reports.drawing.pen import Pen
from reports.sheet import Provenance
from reports.style import GOLD, NAVY, Face, TextStyle

_BORDER_MARGIN = 28
_FOOT = TextStyle(5.5, grey=0.4)


def roman(size: float) -> TextStyle:
    return TextStyle(size, colour=NAVY, face=Face.ROMAN)


def italic(size: float) -> TextStyle:
    return TextStyle(size, grey=style.MUTED, face=Face.ITALIC)


def gilt(size: float) -> TextStyle:
    return TextStyle(size, colour=GOLD, face=Face.ITALIC)


def inside_border(page: Page) -> Box:
    """Less the foot."""
    return Box(0, 0, page.width, page.height).inset(_BORDER_MARGIN + 28, _BORDER_MARGIN + 22).rows(None, 14)[0]


def draw_surround(pen: Pen, page: Page, provenance: Provenance, page_number: str = "") -> None:
    draw_border(pen, Box(0, 0, page.width, page.height).inset(_BORDER_MARGIN, _BORDER_MARGIN))
    moment, head = provenance_lines(provenance)
    baseline = page.height - _BORDER_MARGIN - 14
    pen.write_centred(moment, _FOOT, page.width / 2, baseline - _FOOT.leading)
    pen.write_centred(" · ".join(filter(None, [head, page_number])), _FOOT, page.width / 2, baseline)


def centred(text: str, text_style: TextStyle, span: Box, lines: float = 1.6) -> Band:
    """No taller than so many `lines`. Empty text takes no room."""
    fitted = fit_display(text, text_style, span.width, lines * text_style.leading)
    return Band(fitted.height * bool(text), lambda pen, top: pen.write_lines(fitted, span.centre, top, Align.CENTRE))


def divider(span: Box) -> Band:
    return Band(8, lambda pen, top: draw_divider(pen, (span.centre, top + 4), 220))


def spread(bands: Sequence[Band], box: Box, pen: Pen, most: float) -> None:
    """Down the box, with equal gaps of at `most` so much, and any more room shared above and below."""
    bands = [band for band in bands if band.height]
    spare = box.height - sum(band.height for band in bands)
    between = min(most, spare / len(bands))
    top = box.top + (spare - between * (len(bands) - 1)) * 0.45
    for band in bands:
        band.draw(pen, top)
        top += band.height + between
