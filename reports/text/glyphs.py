"""Sets text in one font as a run of glyphs: side by side, or shaped."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise, repeat

from reports.text.font import Font
from reports.text.remembering import tabulated

# There is one for every letter on a sheet, so it is a bare number. From its lowest bits, that holds its index in the
# font, the code point that it copies out as (or 0), and the distance to the next glyph.
Glyph = int
_CODE_POINT, _WIDTH = 16, 37  # the bits at which those begin


@dataclass(slots=True, eq=False)
class Run:
    font: Font
    glyphs: Sequence[Glyph]  # from left to right
    width: int  # in font units, as are the next three
    indent: int = 0  # from the left of the run to its first glyph
    overhang: int = 0  # from the right of the run to the end of its last glyph
    heights: Sequence[int] = ()  # of each glyph above the baseline, if any is off it
    spelling: str = ""  # what to copy out, where that is not plain from the glyphs


@dataclass(slots=True)
class Word:
    runs: Sequence[Run]  # from left to right
    advances: Sequence[int]  # the width in font units that each character takes here, in the order of reading

    def __len__(self) -> int:
        return len(self.advances)


def unpacked(glyphs: Iterable[Glyph]) -> list[tuple[int, str, int]]:
    """The index, the character and the width of each."""
    return [(glyph & 0xFFFF, chr(glyph >> _CODE_POINT & 0x1FFFFF).strip("\0"), glyph >> _WIDTH) for glyph in glyphs]


def plain_word(font: Font, text: str) -> Word:
    glyphs = list(map(_plain_glyphs(font), text))
    advances = [glyph >> _WIDTH for glyph in glyphs]
    return Word((Run(font, glyphs, sum(advances)),), advances)


def shaped_word(font: Font, text: str, right_to_left: bool) -> Word:
    """Characters are dealt to the glyphs in order, with blanks for any left over, so that they copy out as typed."""
    placed, advances, x, is_raised = [], [0] * len(text), 0, False
    for glyph, place in font.shape(text, right_to_left):
        right, up, advance, _ = place.position
        placed.append((x + right, up, glyph.codepoint))
        advances[glyph.cluster] += advance
        x += advance
        is_raised = is_raised or up != 0
    placed.sort()
    last, height, _ = placed[-1]
    end = max(x, last)
    for shares in range(len(text) - len(placed) + 1, 1, -1):  # the blanks share the last glyph's width
        last += (end - last) // shares
        placed.append((last, height, font.blank))
    placed.append((end, height, font.blank))  # only marks the end
    characters = chain(map(ord, text[::-1] if right_to_left else text), repeat(0))
    glyphs = [
        index | next(characters) << _CODE_POINT | following[0] - left << _WIDTH
        for (left, _, index), following in pairwise(placed)
    ]
    heights = [up for _, up, _ in placed[:-1]] if is_raised else ()
    spelling = "" if right_to_left else text  # viewers disagree on which way they would read it
    run = Run(font, array("q", glyphs), x, placed[0][0], end - x, heights, spelling)
    return Word((run,), array("i", advances))


@cache
def _plain_glyphs(font: Font) -> Callable[[str], Glyph]:
    def glyph(character: str) -> Glyph:
        index = font.index_of(ord(character)) or 0
        return index | ord(character) << _CODE_POINT | font.width_of(index) << _WIDTH

    return tabulated(glyph)
