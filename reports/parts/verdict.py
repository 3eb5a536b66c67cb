"""The boxed sentence that opens a sheet."""

from reports import style
from reports.drawing.bands import Band
from reports.drawing.box import Box
from reports.drawing.pen import Pen
from reports.style import TextStyle
from reports.text.wrapping import flow

_VERDICT = TextStyle(12)
_PADDING = 10
_TALLEST = 480  # it is never split, so it must fit on the shortest page, under the longest title


def verdict_band(verdict: str, span: Box) -> Band:
    text = flow(verdict, _VERDICT, span.width - 2 * _PADDING, _TALLEST)
    height = text.height + 2 * _PADDING

    def draw(pen: Pen, top: float) -> None:
        box = Box(span.left, top, span.width, height)
        pen.shade(style.TINT, box)
        pen.outline(style.HEAVY_RULE, box)
        pen.place(text, box.inset(_PADDING))

    return Band(height, draw)
