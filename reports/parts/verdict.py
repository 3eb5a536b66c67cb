"""The boxed sentence that opens a sheet."""

from reports import style
from reports.drawing.bands import Band
from reports.drawing.box import Box
from reports.drawing.pen import Pen
from reports.style import TextStyle
from reports.text.wrapping import flow

_VERDICT = TextStyle(12)
_HEADLINE = TextStyle(15, bold=True)
_PADDING = 10
_TALLEST_HEADLINE = 40
_TALLEST = 480  # it is never split, so it must fit on the shortest page, under the longest title


def verdict_band(verdict: str, span: Box, headline: str = "") -> Band:
    lead = flow(headline, _HEADLINE, span.width - 2 * _PADDING, _TALLEST_HEADLINE)
    text = flow(verdict, style.FIGURE if headline else _VERDICT, span.width - 2 * _PADDING, _TALLEST - lead.height)
    height = lead.height + text.height + 2 * _PADDING

    def draw(pen: Pen, top: float) -> None:
        box = Box(span.left, top, span.width, height)
        pen.shade(style.TINT, box)
        pen.outline(style.HEAVY_RULE, box)
        pen.write_lines(lead, box.left + _PADDING, top + _PADDING)
        pen.write_lines(text, box.left + _PADDING, top + _PADDING + lead.height)

    return Band(height, draw)
