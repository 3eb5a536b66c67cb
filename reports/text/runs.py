"""Lines of text as runs of glyphs, and the paragraphs from which they are cut."""

import re
from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter, itemgetter
from typing import Self

from reports.text.clusters import clusters
from reports.text.direction import OUTSIDE, from_the_left, levels_of
from reports.text.fallback import body_font
from reports.text.font import UNITS_PER_EM
from reports.text.glyphs import Run, plain_run
from reports.text.remembering import remembered
from reports.text.setting import printable, set_clusters
from reports.text.units import MARKS

_AROUND_UNITS = re.compile(f"({MARKS[0]}[^{MARKS}]+{MARKS[1]})")
_WIDTH = attrgetter("width")


class Line(str):
    """Text that carries its runs, since one line of a paragraph cannot tell by itself which way it is read."""

    __slots__ = ("_levels", "_runs", "bold", "width")
    _levels: str
    _runs: Sequence[Run]  # in the order of reading
    bold: bool
    width: float  # in ems

    def __new__(cls, text: str, bold: bool, runs: Sequence[Run], width: int, levels: str = "") -> Self:
        line = super().__new__(cls, text)
        line.bold, line._runs, line.width, line._levels = bold, runs, width / UNITS_PER_EM, levels
        return line

    def runs(self) -> Sequence[Run]:
        """From left to right. They are put in order only now, since most lines are just measured."""
        return from_the_left(self._runs, self._levels) if self._levels else self._runs


class Paragraph:
    """Text that is set once, and from which any line can then be cut. As in CSS, a broken word keeps its joins."""

    def __init__(self, text: str, bold: bool) -> None:
        self._bold = bold
        self.pieces, self.letters, self._levels, self._runs = list[str](), "", "", list[Run]()
        for part in filter(None, _AROUND_UNITS.split(text)):
            pieces, letters, levels, runs = _set_part[part, bold]
            self.pieces += pieces
            self.letters += letters
            self._levels += levels
            self._runs += runs
        self.offsets = list(accumulate(map(_WIDTH, self._runs), initial=0))  # of each cluster, and of the end

    def __len__(self) -> int:
        return len(self.letters)

    def line(self, start: int, end: int) -> Line:
        """Of the clusters from `start` up to `end`."""
        text, levels = "".join(self.pieces[start:end]), self._levels[start:end]
        if not levels.strip(OUTSIDE):
            levels = ""
        if not levels and _is_plain(text):
            return typeset(text, self._bold)
        return Line(text, self._bold, self._runs[start:end], self.offsets[end] - self.offsets[start], levels)


paragraph = remembered(20_000)(Paragraph)  # a name is measured whole, and then wrapped, often more than once


def typeset(text: str, bold: bool = False) -> Line:
    return text if isinstance(text, Line) and text.bold == bold else whole_line[text, bold]


@remembered(200_000)
def whole_line(text: str, bold: bool) -> Line:
    if _is_plain(text):
        return Line(text, bold, [run := plain_run(body_font(bold=bold), text)], run.width)
    whole = paragraph(text, bold)
    return whole.line(0, len(whole))


@remembered(20_000, lambda part: len(part[0]))
def _set_part(text: str, bold: bool) -> tuple[list[str], str, str, list[Run]]:
    """The clusters, with the first character, the level and the run of each. A name comes again in many sentences."""
    is_unit = bool(_AROUND_UNITS.fullmatch(text))
    pieces = printable(clusters(text[1:-1] if is_unit else text), bold)
    letters = "".join(map(itemgetter(0), pieces))
    levels = levels_of(letters.join(MARKS))[1:-1] if is_unit else levels_of(letters)
    return pieces, letters, levels, set_clusters(pieces, levels, bold)


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable()
