"""Cuts text into runs, each in one script, one direction and one font."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, compress, count, pairwise
from operator import attrgetter, itemgetter, ne
from typing import Self

from reports.text.clusters import clusters
from reports.text.direction import FROM_THE_RIGHT, OUTSIDE, from_the_left, levels_of
from reports.text.fallback import body_font
from reports.text.font import UNITS_PER_EM
from reports.text.remembering import remembered
from reports.text.units import UNIT
from reports.text.words import Run, plain_run, script_of, set_word

_RUNS, _WIDTH, _ADVANCES = map(attrgetter, ("runs", "width", "advances"))


class Line(str):
    """Text that carries its runs, since one line of a paragraph cannot tell by itself which way it is read."""

    __slots__ = ("bold", "runs", "width")
    bold: bool
    runs: list[Run]  # from left to right
    width: float  # in ems

    def __new__(cls, text: str, bold: bool, runs: list[Run]) -> Self:
        line = super().__new__(cls, text)
        line.bold, line.runs, line.width = bold, runs, sum(map(_WIDTH, runs)) / UNITS_PER_EM
        return line


class Paragraph:
    """Text whose words are set once, and from which any line can then be cut."""

    def __init__(self, text: str, bold: bool) -> None:
        self._bold = bold
        pieces, levels = _with_levels(text)
        self.clusters = pieces
        self.letters = _letters(pieces)
        turns = (found.start() for found in re.finditer("0+|1+|2+", levels))
        # Of each word, and then the end of the last.
        self._starts = sorted({*turns, *_changes(list(map(script_of, self.letters))), len(pieces)})
        self._levels = [levels[start] for start in self._starts[:-1]]
        self._words = [
            set_word[pieces[start:end], levels[start] == FROM_THE_RIGHT, bold] for start, end in pairwise(self._starts)
        ]

    def __len__(self) -> int:
        return len(self.clusters)

    @cached_property
    def offsets(self) -> list[int]:
        """The width in font units before each cluster, and of them all. A line may differ a little at its ends."""
        before = list(accumulate(chain.from_iterable(map(_ADVANCES, self._words)), initial=0))
        return [before[start] for start in accumulate(map(len, self.clusters), initial=0)]

    def line(self, start: int, end: int) -> Line:
        """Of the clusters from `start` up to `end`."""
        text = "".join(self.clusters[start:end])
        first, last = bisect_right(self._starts, start) - 1, bisect_left(self._starts, end)
        words, levels = self._words[first:last], self._levels[first:last]
        if _is_plain(text) and set(levels) == {OUTSIDE}:
            return typeset(text, self._bold)
        for number in {first, last - 1}:  # a word that is cut is set again, since its letters may join
            left, right = self._starts[number : number + 2]
            if left < start or right > end:
                part = self.clusters[max(left, start) : min(right, end)]
                words[number - first] = set_word[part, self._levels[number] == FROM_THE_RIGHT, self._bold]
        return Line(text, self._bold, from_the_left(map(_RUNS, words), levels))


paragraph = remembered(20_000)(Paragraph)  # a name is measured whole, and then wrapped, often more than once


def typeset(text: str, bold: bool = False) -> Line:
    return text if isinstance(text, Line) and text.bold == bold else whole_line[text, bold]


@remembered(200_000)
def whole_line(text: str, bold: bool) -> Line:
    if _is_plain(text):
        return Line(text, bold, [plain_run(body_font(bold=bold), text)])
    whole = paragraph(text, bold)
    return whole.line(0, len(whole))


def _with_levels(text: str) -> tuple[tuple[str, ...], str]:
    """The clusters, less the marks round any unit, and the level of each."""
    pieces = tuple(clusters(text))
    letters = _letters(pieces)
    levels = levels_of(letters)
    if not (marks := {at for unit in UNIT.finditer(letters) if unit[1] for at in (unit.start(), unit.end() - 1)}):
        return pieces, levels
    shown = [at not in marks for at in range(len(pieces))]
    return tuple(compress(pieces, shown)), "".join(compress(levels, shown))


def _letters(pieces: Sequence[str]) -> str:
    """The first character of each cluster."""
    return "".join(map(itemgetter(0), pieces))


def _changes(items: Sequence[str]) -> Iterator[int]:
    """The places of those that differ from the one before."""
    return compress(count(1), map(ne, items, items[1:]))


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()
