"""Fits text into a width without losing any of it."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from reports.style import TextStyle
from reports.text.clusters import clusters
from reports.text.runs import typeset

_A_LITTLE_SMALLER = 0.82


@dataclass(frozen=True)
class Wrapped:
    lines: tuple[str, ...]
    style: TextStyle

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.leading


def width_of(text: str, style: TextStyle) -> float:
    return typeset(text, style.bold).width * style.size


def fit(text: str, style: TextStyle, width: float, height: float) -> Wrapped:
    """Shrink a little, then wrap. Only text that would still be too tall gets any smaller."""
    natural = width_of(text, style)
    if natural <= width:
        return Wrapped((text,), style)
    if natural * _A_LITTLE_SMALLER <= width:
        return Wrapped((text,), replace(style, size=style.size * width / natural))
    while True:
        style = replace(style, size=style.size * _A_LITTLE_SMALLER)
        wrapped = wrap(text, style, width)
        if wrapped.height <= height:
            return wrapped


def wrap(text: str, style: TextStyle, width: float) -> Wrapped:
    """Break at spaces, or inside a word that is longer than a line. Empty text has no lines."""
    lines = []
    rest = clusters(text)
    while rest:
        end = _most_that_fit(rest, style, width)
        if end < len(rest):
            end = next((space for space in range(end, 0, -1) if rest[space] == " "), end)
        lines.append("".join(rest[:end]))
        rest = rest[end + 1 :] if rest[end : end + 1] == [" "] else rest[end:]
    return Wrapped(tuple(lines), style)


def _most_that_fit(pieces: list[str], style: TextStyle, width: float) -> int:
    """Measures whole beginnings, since joined letters are not as wide as the sum of their parts."""
    counts = range(1, len(pieces) + 1)
    return max(1, bisect_right(counts, width, key=lambda count: width_of("".join(pieces[:count]), style)))
