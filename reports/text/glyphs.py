"""Runs of glyphs in one font, and those that are simply set side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from reports.text.font import Font
from reports.text.remembering import tabulated

Glyph = tuple[int, str, int]  # its index in the font, the character that it copies out as, and the distance to the next


@dataclass(slots=True, eq=False)
class Run:
    """A cluster, or a whole line that needs no breaking."""

    font: Font
    glyphs: Sequence[Glyph]  # from left to right
    width: int  # in font units, as are the next three
    indent: int = 0  # from the left of the run to its first glyph
    overhang: int = 0  # from the right of the run to the end of its last glyph
    heights: Sequence[int] = ()  # of each glyph above the baseline, if any is off it
    spelling: str | None = None  # what to copy out, where that is not plain from the glyphs

    def __len__(self) -> int:
        return len(self.glyphs)


def plain_run(font: Font, text: str) -> Run:
    glyphs = list(map(_plain_glyphs(font), text))
    return Run(font, glyphs, sum([width for _, _, width in glyphs]))


@cache
def plain_clusters(font: Font) -> Callable[[str], Run]:
    return tabulated(partial(plain_run, font))


@cache
def _plain_glyphs(font: Font) -> Callable[[str], Glyph]:
    def glyph(character: str) -> Glyph:
        index = font.index_of(ord(character)) or 0
        return index, character, font.width_of(index)

    return tabulated(glyph)
