"""One font file: what it can print, with which glyphs, and the part of it that a document needs."""

import re
import struct
from collections.abc import Callable, Iterable
from itertools import chain, pairwise, repeat

import uharfbuzz as harfbuzz

from reports.text.remembering import tabulated

# Its index in the font, the character that it copies out as, the distance to the next glyph, and its height above the
# baseline. A bare tuple, since there is one for every letter on a sheet.
Glyph = tuple[int, str, int, int]

UNITS_PER_EM = 1000  # every font is scaled to this, as PDF scales them

# Glyphs are chosen and placed before they reach a document, so it needs only the tables that draw them.
_DRAWING_TABLES = {"head", "hhea", "hmtx", "maxp", "glyf", "loca", "cvt ", "fpgm", "prep", "CFF "}
_NO_EMBEDDING = 2  # the licence, as the OS/2 table states it

# Notes where each contour starts. With no other callback, the rest of the outline never reaches Python.
_CONTOURS = harfbuzz.DrawFuncs()
_CONTOURS.set_move_to_func(lambda x, y, starts: starts.append((x, y)))

# Equal glyphs as one object. A tuple for each letter would be most of the memory that a sheet takes.
_shared: Callable[[Glyph], Glyph] = tabulated(lambda *glyph: glyph)


class Font:
    """`plain` says that the font's letters are right when simply set side by side, with no shaping."""

    def __init__(self, name: str, blob: harfbuzz.Blob, *, bold: bool = False, plain: bool = False) -> None:
        self.name = name
        self.plain = plain
        self._face = harfbuzz.Face(blob)
        self.glyph_count: int = self._face.glyph_count
        self.postscript = "CFF " in self._face.table_tags  # the kind of its outlines, which are otherwise TrueType
        self._weight = 700 if bold else 400  # only variable fonts take notice
        self._font = harfbuzz.Font(self._face)
        self._font.scale = (UNITS_PER_EM, UNITS_PER_EM)
        self._font.set_variations({"wght": self._weight})
        self._blank = self._font.get_nominal_glyph(ord(" ")) or 0
        self._printed: set[str] = set()
        self.plain_glyph = tabulated(self._plain_glyph)

    @property
    def postscript_name(self) -> str:
        return re.sub("[^A-Za-z0-9-]", "", self._face.get_name(harfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font")

    def can_be_embedded(self) -> bool:
        try:
            self.subset([(self._blank, "", 0, 0)])
        except RuntimeError:  # a damaged file
            return False
        licence = int.from_bytes(self._face.reference_table("OS/2").data[8:10])
        return licence & 0xF != _NO_EMBEDDING and (self.postscript or "glyf" in self._face.table_tags)

    def ascent_and_descent(self) -> tuple[int, int]:
        extents = self._font.get_font_extents("ltr")
        return extents.ascender, extents.descender

    def bounds(self) -> list[int]:
        """The box around all its glyphs."""
        edges = struct.unpack_from(">4h", self._face.reference_table("head").data, 36)
        return [edge * UNITS_PER_EM // self._face.upem for edge in edges]

    def prints(self, characters: set[str]) -> bool:
        """Whether they all leave ink. Having a glyph is not enough: those of bitmap emoji have no outline."""
        for character in characters - self._printed:
            starts: list[tuple[float, float]] = []
            if index := self._font.get_nominal_glyph(ord(character)):
                self._font.draw_glyph(index, _CONTOURS, starts)
            if not (starts or (index and character.isspace())):
                return False
            self._printed.add(character)
        return True

    def _plain_glyph(self, character: str) -> Glyph:
        index = self._font.get_nominal_glyph(ord(character)) or 0
        return index, character, self._font.get_glyph_h_advance(index), 0

    def shape(self, text: str, *, right_to_left: bool) -> tuple[int, int, list[Glyph], list[int]]:
        """Join, reorder and stack the letters of one script.

        Gives the indent and the overhang, the glyphs from left to right, and the width due to each character. The
        characters are dealt to the glyphs in order, with blanks for any left over, so that they copy out as typed.
        """
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # or the machine's locale would choose letter forms
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer)
        placed, advances, x = [], [0] * len(text), 0
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            right, up, advance, _ = place.position
            placed.append((x + right, up, glyph.codepoint))
            advances[glyph.cluster] += advance
            x += advance
        placed.sort()
        last, height, _ = placed[-1]
        end = max(x, last)
        for shares in range(len(text) - len(placed) + 1, 1, -1):  # the blanks share the last glyph's width
            last += (end - last) // shares
            placed.append((last, height, self._blank))
        placed.append((end, height, self._blank))  # only marks the end
        characters = chain(text[::-1] if right_to_left else text, repeat(""))
        glyphs = [_shared((index, next(characters), to[0] - left, up)) for (left, up, index), to in pairwise(placed)]
        return placed[0][0], end - x, glyphs, advances

    def subset(self, glyphs: Iterable[Glyph]) -> tuple[bytes, dict[int, int]]:
        """A font file of these glyphs alone, and the index that each has in it."""
        wanted = harfbuzz.SubsetInput()
        characters, indices = wanted.unicode_set, wanted.glyph_set
        for index, character, _, _ in glyphs:
            # Asked for any glyph by index, HarfBuzz reads the whole character map: 30,000 entries for Chinese.
            if character and self._font.get_nominal_glyph(ord(character)) == index:
                characters.add(ord(character))
            else:
                indices.add(index)
        unwanted = set(self._face.table_tags) - _DRAWING_TABLES
        wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in unwanted)
        wanted.pin_all_axes_to_default(self._face)
        wanted.pin_axis_location(self._face, "wght", self._weight)
        if self.postscript:
            wanted.flags = harfbuzz.SubsetFlags.RETAIN_GIDS | harfbuzz.SubsetFlags.CFF_IDENTITY_CHARSET
        plan = harfbuzz.SubsetPlan(self._face, wanted)
        face = plan.execute()
        program = face.reference_table("CFF ") if self.postscript else face.blob
        return program.data, dict(plan.old_to_new_glyph_mapping.items())
