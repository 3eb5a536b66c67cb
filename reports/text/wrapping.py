"""Fits text into a width without losing any of it."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import starmap
from math import sqrt

from reports.style import TextStyle
from reports.text.font import UNITS_PER_EM
from reports.text.passages import Span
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
    widths = (whole.offsets[word.end()] - whole.offsets[word.start()] for word in re.finditer("[^ ]+", whole.letters))
    return max(widths, default=0) / UNITS_PER_EM * style.size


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
    while (needed := len(spans := _spans(whole, style, width)) * style.leading) > height:
        # The area that text covers goes with the square of its size. Aim a little high: part of it is ragged edge.
        style = style.scaled(min(_SMALLEST_STEP, 1.1 * sqrt(height / needed)))
    return _broken(whole, spans, style)


def wrap(text: str, style: TextStyle, width: float) -> Wrapped:
    """Break at spaces, or inside a word that is longer than a line. Empty text has no lines."""
    whole = paragraph(text, style.bold)
    return _broken(whole, _spans(whole, style, width), style)


def _as_one_paragraph(text: str, style: TextStyle) -> Paragraph:
    return paragraph(" ".join(text.split()), style.bold)


def _spans(text: Paragraph, style: TextStyle, width: float) -> list[Span]:
    """The clusters of each line."""
    spans, start, length = [], 0, len(text)
    room = width / style.size * UNITS_PER_EM + _ROUNDING
    while start < length:
        end = max(start + 1, bisect_right(text.offsets, text.offsets[start] + room, start) - 1)
        if end < length and (space := text.letters.rfind(" ", start + 1, end + 1)) > 0:
            end = space
        spans.append((start, end))
        start = end + (end < length and text.pieces[end] == " ")
    return spans


def _broken(text: Paragraph, spans: Sequence[Span], style: TextStyle) -> Wrapped:
    mid_word = (number for number in range(1, len(spans)) if spans[number - 1][1] == spans[number][0])
    return Wrapped(tuple(starmap(text.line, spans)), style, frozenset(mid_word))
