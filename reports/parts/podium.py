"""The champion between laurels, the other places, and the awards."""

from collections.abc import Sequence
from math import ceil

from reports.drawing.bands import Band, beside, gap, stack
from reports.drawing.box import Box
from reports.drawing.display import measure
from reports.drawing.ornaments import draw_laurels
from reports.drawing.pen import Pen
from reports.honours_view import Honour
from reports.parts.framed import centred, gilt, italic, roman
from reports.style import MUTED, TextStyle

_RECORD = TextStyle(7, grey=MUTED)
_WIDEST_CHAMPION = 320


def champion_band(champion: Honour, span: Box, scale: float) -> Band:
    place = span.inset((span.width - _WIDEST_CHAMPION) / 2)
    lines = (
        (champion.title, gilt(16 * scale)),
        (champion.name, roman(29 * scale)),
        (champion.allegiance, italic(11 * scale)),
        (champion.record, _RECORD.scaled(scale)),
    )
    words = stack([centred(*line, place) for line in lines])
    radius, width = 42 * scale, min(place.width, max(measure(*line) for line in lines))
    height = max(words.height, 2 * radius)

    def draw(pen: Pen, top: float) -> None:
        draw_laurels(pen, (span.centre, top + height / 2 + 3), radius, apart=max(width - 0.4 * radius, radius))
        words.draw(pen, top + (height - words.height) / 2)

    return Band(height, draw)


def honour_rows(honours: Sequence[Honour], span: Box, size: float, most: int) -> list[Band]:
    """Side by side and centred, in rows of at `most` so many. `size` is that of a name."""
    if not honours:
        return []
    across = ceil(len(honours) / ceil(len(honours) / most))
    width = min(span.width / across, 220)
    bands = []
    for start in range(0, len(honours), across):
        row = honours[start : start + across]
        places = span.inset((span.width - width * len(row)) / 2).equal_columns(len(row), gap=10)
        bands.append(stack([beside([_honour(*each, size) for each in zip(row, places, strict=True)]), gap(3)]))
    return bands


def _honour(honour: Honour, place: Box, size: float) -> Band:
    is_place = bool(honour.rank)
    return stack(
        [
            centred(honour.title, gilt(max(size * 0.7, 11)), place),
            centred(honour.name, roman(size), place),
            centred(honour.allegiance * is_place, italic(size * 0.56), place),
            centred(honour.record, _RECORD, place),
        ]
    )
