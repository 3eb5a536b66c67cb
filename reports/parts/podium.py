"""The champions between laurels, the other places, and the awards."""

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
from reports.text.units import as_unit

_RECORD = TextStyle(7, grey=MUTED)
_WIDEST_CHAMPION = 350
_SMALLEST_CHAMPION = 14


def champions_band(champions: Sequence[Honour], span: Box, scale: float) -> Band:
    """Joint champions share the laurels, with their names in one size."""
    place, size = span.inset((span.width - _WIDEST_CHAMPION) / 2), champions_size(champions, scale)
    lines = [(champions[0].title + "s" * (len(champions) > 1), gilt(16 * scale))]
    for champion in champions:
        lines += (
            (as_unit(champion.name), roman(size)),
            (champion.allegiance, italic(11 * scale)),
            (champion.record, _RECORD.scaled(scale)),
        )
    words = stack([centred(*line, place, lines=2) for line in lines])
    radius, width = 42 * scale, min(place.width, max(measure(*line) for line in lines))
    height = max(words.height, 2 * radius)

    def draw(pen: Pen, top: float) -> None:
        draw_laurels(pen, (span.centre, top + height / 2 + 3), radius, apart=max(width - 0.4 * radius, radius))
        words.draw(pen, top + (height - words.height) / 2)

    return Band(height, draw)


def champions_size(champions: Sequence[Honour], scale: float) -> float:
    """At which the longest name fits on a line, unless that is so small that it had better wrap."""
    usual = roman(scale * (29 if len(champions) < 3 else 22))
    longest = max((measure(as_unit(champion.name), usual) for champion in champions), default=1)
    return max(_SMALLEST_CHAMPION, usual.size * min(1, _WIDEST_CHAMPION / longest))


def honour_rows(honours: Sequence[Honour], span: Box, size: float, most: int, apart: float) -> list[Band]:
    """Side by side and centred, in rows of at `most` so many. `size` is that of a name."""
    if not honours:
        return []
    across = ceil(len(honours) / ceil(len(honours) / most))
    width = min(span.width / across, 220)
    bands: list[Band] = []
    for start in range(0, len(honours), across):
        row = honours[start : start + across]
        places = span.inset((span.width - width * len(row)) / 2).equal_columns(len(row), gap=10)
        bands += gap(apart), beside([_honour(*each, size) for each in zip(row, places, strict=True)])
    return bands[1:]


def _honour(honour: Honour, place: Box, size: float) -> Band:
    is_place = bool(honour.rank)
    return stack(
        [
            centred(as_unit(honour.title), gilt(max(size * 0.7, 11)), place, lines=2),
            centred(as_unit(honour.name), roman(size), place),
            centred(honour.allegiance * is_place, italic(size * 0.56), place),
            centred(honour.record, _RECORD, place),
        ]
    )
