"""Fits text into a width without losing any of it."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from reports.style import TextStyle
from reports.text.clusters import clusters
from reports.text.runs import offsets, typeset

_A_LITTLE_SMALLER = 0.82
_SMALLEST_STEP = 0.95
_ROUNDING = 1e-9  # in ems: text that fits exactly must not be pushed out by the order of a sum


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
    paragraph = _Paragraph(" ".join(text.split()), style.bold)
    while True:
        wrapped = paragraph.wrap(style, width, checked=False)  # only the size that is kept is worth typesetting
        if wrapped.height <= height and (wrapped := paragraph.wrap(style, width)).height <= height:
            return wrapped
        # The area that text covers goes with the square of its size. Aim a little high: part of it is ragged edge.
        style = style.scaled(min(_SMALLEST_STEP, 1.1 * sqrt(height / wrapped.height)))


def wrap(text: str, style: TextStyle, width: float) -> Wrapped:
    """Break at spaces, or inside a word that is longer than a line. Empty text has no lines."""
    return _Paragraph(text, style.bold).wrap(style, width)


class _Paragraph:
    """Text that is measured once, and can then be broken into lines of any size and width."""

    def __init__(self, text: str, bold: bool) -> None:
        self._pieces = clusters(text)
        self._offsets = offsets(self._pieces, bold)

    def wrap(self, style: TextStyle, width: float, *, checked: bool = True) -> Wrapped:
        """A line that is `checked` is measured again by itself, since a joined letter may widen when it comes last."""
        lines, mid_word, start = list[str](), set(), 0
        while start < len(self._pieces):
            end = self._end_of_line(start, width / style.size + _ROUNDING, len(self._pieces))
            while checked and end > start + 1 and (excess := width_of(self._text(start, end), style) - width) > 0:
                room = self._offsets[end] - self._offsets[start] - excess / style.size
                end = self._end_of_line(start, room, end - 1)
            lines.append(self._text(start, end))
            start = end
            if self._text(end, end + 1) == " ":
                start += 1
            elif end < len(self._pieces):
                mid_word.add(len(lines))
        return Wrapped(tuple(lines), style, frozenset(mid_word))

    def _end_of_line(self, start: int, room: float, latest: int) -> int:
        end = max(start + 1, bisect_right(self._offsets, self._offsets[start] + room, start, latest + 1) - 1)
        if end == len(self._pieces):
            return end
        return next((space for space in range(end, start, -1) if self._pieces[space] == " "), end)

    def _text(self, start: int, end: int) -> str:
        return "".join(self._pieces[start:end])
