"""Fits text into a width without losing any of it."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from reports.style import TextStyle
from reports.text.clusters import clusters
from reports.text.runs import typeset

_A_LITTLE_SMALLER = 0.82
_SMALLEST_STEP = 0.95
_SHORT_LINE = 40  # in clusters


@dataclass(frozen=True)
class Wrapped:
    lines: tuple[str, ...]
    style: TextStyle
    mid_word: frozenset[int] = frozenset()  # the lines that carry on a word from the line before

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.leading

    def middle_of(self, line: int, top: float) -> float:
        return top + (line + 0.5) * self.style.leading


def width_of(text: str, style: TextStyle) -> float:
    return typeset(text, style.bold).width * style.size


def widest(texts: Iterable[str], style: TextStyle) -> float:
    return max((width_of(text, style) for text in set(texts)), default=0)


def fit(text: str, style: TextStyle, width: float, height: float) -> Wrapped:
    """Shrink a little, then wrap. Only text that would still be too tall gets any smaller."""
    if style.leading > height:
        style = style.scaled(height / style.leading)
    natural = width_of(text, style)
    if natural <= width:
        return Wrapped((text,), style)
    if natural * _A_LITTLE_SMALLER <= width:
        return Wrapped((text,), style.scaled(width / natural))
    return flow(text, style.scaled(_A_LITTLE_SMALLER), width, height)


def flow(text: str, style: TextStyle, width: float, height: float) -> Wrapped:
    """Wrap as one paragraph, whatever tabs and line breaks it was typed with, and shrink only if it is too tall."""
    text = " ".join(text.split())
    while (wrapped := wrap(text, style, width)).height > height:
        # The area that text covers goes with the square of its size. Aim a little high: part of it is ragged edge.
        style = style.scaled(min(_SMALLEST_STEP, 1.1 * sqrt(height / wrapped.height)))
    return wrapped


def wrap(text: str, style: TextStyle, width: float) -> Wrapped:
    """Break at spaces, or inside a word that is longer than a line. Empty text has no lines."""
    if text and width_of(text, style) <= width:
        return Wrapped((text,), style)
    lines, mid_word = [], set()
    rest = clusters(text)
    while rest:
        end = _most_that_fit(rest, style, width)
        if end < len(rest):
            end = next((space for space in range(end, 0, -1) if rest[space] == " "), end)
        lines.append("".join(rest[:end]))
        rest = rest[end:]
        if rest[:1] == [" "]:
            del rest[0]
        elif rest:
            mid_word.add(len(lines))
    return Wrapped(tuple(lines), style, frozenset(mid_word))


def _most_that_fit(pieces: list[str], style: TextStyle, width: float) -> int:
    """Measures whole beginnings, since joined letters are not as wide as the sum of their parts."""

    def width_of_first(count: int) -> float:
        return width_of("".join(pieces[:count]), style)

    # Find a bound first, or each line of a long paragraph would measure half of all that follows it.
    bound = _SHORT_LINE
    while bound < len(pieces) and width_of_first(bound) <= width:
        bound *= 2
    return max(1, bisect_right(range(1, min(bound, len(pieces)) + 1), width, key=width_of_first))
