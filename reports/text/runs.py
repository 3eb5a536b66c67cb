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
from reports.text.glyphs import Run, plain_word
from reports.text.remembering import remembered
from reports.text.units import UNIT
from reports.text.words import script_of, set_word

_RUNS, _WIDTH, _ADVANCES = map(attrgetter, ("runs", "width", "advances"))
_ONE_LEVEL = re.compile("0+|1+|2+")


class Line(str):
    """Text that carries its runs, since one line of a paragraph cannot tell by itself which way it is read."""

    __slots__ = ("bold", "runs", "width")
    bold: bool
    runs: Sequence[Run]  # from left to right
    width: float  # in ems

    def __new__(cls, text: str, bold: bool, runs: Sequence[Run]) -> Self:
        line = super().__new__(cls, text)
        line.bold, line.runs, line.width = bold, runs, sum(map(_WIDTH, runs)) / UNITS_PER_EM
        return line


class Paragraph:
    """Text whose words are set once, and from which any line can then be cut."""

    def __init__(self, text: str, bold: bool) -> None:
        self._bold = bold
        pieces, self.letters, levels = _with_levels(text)
        self._text = text = "".join(pieces)
        self._places = places = list(accumulate(map(len, pieces), initial=0))  # in the text, of each cluster
        turns = map(re.Match.start, _ONE_LEVEL.finditer(levels))
        # Of each word, and then the end of the last.
        self._starts = starts = sorted({*turns, *_changes(list(map(script_of, self.letters))), len(pieces)})
        self._levels = "".join([levels[start] for start in starts[:-1]])
        self._words = [
            set_word[text[places[start] : places[end]], levels[start] == FROM_THE_RIGHT, bold]
            for start, end in pairwise(starts)
        ]

    def __len__(self) -> int:
        return len(self.letters)

    @cached_property
    def offsets(self) -> list[int]:
        """The width in font units before each cluster, and of them all. A line may differ a little at its ends."""
        before = list(accumulate(chain.from_iterable(map(_ADVANCES, self._words)), initial=0))
        return [before[place] for place in self._places]

    def text(self, start: int, end: int) -> str:
        """Of the clusters from `start` up to `end`."""
        return self._text[self._places[start] : self._places[end]]

    def line(self, start: int, end: int) -> Line:
        text = self.text(start, end)
        first, last = bisect_right(self._starts, start) - 1, bisect_left(self._starts, end)
        words, levels = self._words[first:last], self._levels[first:last]
        if _is_plain(text) and set(levels) == {OUTSIDE}:
            return typeset(text, self._bold)
        for number in {first, last - 1}:  # a word that is cut is set again, since its letters may join
            left, right = self._starts[number : number + 2]
            if left < start or right > end:
                part = self.text(max(left, start), min(right, end))
                words[number - first] = set_word[part, self._levels[number] == FROM_THE_RIGHT, self._bold]
        return Line(text, self._bold, from_the_left(map(_RUNS, words), levels))


paragraph = remembered(20_000)(Paragraph)  # a name is measured whole, and then wrapped, often more than once


def typeset(text: str, bold: bool = False) -> Line:
    return text if isinstance(text, Line) and text.bold == bold else whole_line[text, bold]


@remembered(200_000)
def whole_line(text: str, bold: bool) -> Line:
    if _is_plain(text):
        return Line(text, bold, plain_word(body_font(bold=bold), text).runs)
    whole = paragraph(text, bold)
    return whole.line(0, len(whole))


def _with_levels(text: str) -> tuple[list[str], str, str]:
    """The clusters, less the marks round any unit, with the first character and the level of each."""
    pieces = clusters(text)
    letters = "".join(map(itemgetter(0), pieces))
    levels = levels_of(letters)
    marks = [at for unit in UNIT.finditer(letters) if unit[1] for at in (unit.start(), unit.end() - 1)]
    for at in reversed(marks):
        del pieces[at]
        letters, levels = letters[:at] + letters[at + 1 :], levels[:at] + levels[at + 1 :]
    return pieces, letters, levels


def _changes(items: Sequence[str]) -> Iterator[int]:
    """The places of those that differ from the one before."""
    return compress(count(1), map(ne, items, items[1:]))


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()
