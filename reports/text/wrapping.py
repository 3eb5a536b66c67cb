"""Fits text into a width without losing any of it."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from reports.style import TextStyle
from reports.text.font import UNITS_PER_EM
from reports.text.runs import Paragraph, paragraph, typeset

_A_LITTLE_SMALLER = 0.82
_SMALLEST_STEP = 0.95
_ROUNDING = 1e-6  # in font units: text that fits exactly must not be pushed out by the order of a sum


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


def widest_word(text: str, style: TextStyle) -> float:
    """As `flow` would set it, and from the same paragraph."""
    whole = _as_one_paragraph(text, style)
    words = map(re.Match.span, re.finditer("[^ ]+", whole.letters))
    return max((whole.line(*word).width for word in words), default=0) * style.size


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
    whole = _as_one_paragraph(text, style)
    while True:
        needed = _likely_height(whole, style, width)
        if needed <= height and (needed := (wrapped := _broken(whole, style, width)).height) <= height:
            return wrapped
        # The area that text covers goes with the square of its size. Aim a little high: part of it is ragged edge.
        style = style.scaled(min(_SMALLEST_STEP, 1.1 * sqrt(height / needed)))


def wrap(text: str, style: TextStyle, width: float) -> Wrapped:
    """Break at spaces, or inside a word that is longer than a line. Empty text has no lines."""
    return _broken(paragraph(text, style.bold), style, width)


def _as_one_paragraph(text: str, style: TextStyle) -> Paragraph:
    return paragraph(" ".join(text.split()), style.bold)


def _broken(text: Paragraph, style: TextStyle, width: float) -> Wrapped:
    lines, mid_word, start = list[str](), set(), 0
    room = width / style.size * UNITS_PER_EM + _ROUNDING
    while start < len(text):
        end = _end_of_line(text, start, room, len(text))
        # A joined letter may widen when it comes last.
        while (excess := (line := text.line(start, end)).width * style.size - width) > 0 and end > start + 1:
            less = text.offsets[end] - text.offsets[start] - excess / style.size * UNITS_PER_EM
            end = _end_of_line(text, start, less, end - 1)
        lines.append(line)
        start = _start_after(text, end)
        if start == end < len(text):
            mid_word.add(len(lines))
    return Wrapped(tuple(lines), style, frozenset(mid_word))


def _likely_height(text: Paragraph, style: TextStyle, width: float) -> float:
    """Without setting any line: only the size that is kept is worth that."""
    lines, start, room = 0, 0, width / style.size * UNITS_PER_EM + _ROUNDING
    while start < len(text):
        lines, start = lines + 1, _start_after(text, _end_of_line(text, start, room, len(text)))
    return lines * style.leading


def _end_of_line(text: Paragraph, start: int, room: float, latest: int) -> int:
    end = max(start + 1, bisect_right(text.offsets, text.offsets[start] + room, start, latest + 1) - 1)
    if end == len(text):
        return end
    space = text.letters.rfind(" ", start + 1, end + 1)
    return end if space < 0 else space


def _start_after(text: Paragraph, end: int) -> int:
    return end + (end < len(text) and text.text(end, end + 1) == " ")
