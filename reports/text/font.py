"""One font file: what it can print, with which glyphs, and the part of it that a document needs."""

import re
import struct
import unicodedata
from collections.abc import Callable
from functools import cached_property

import uharfbuzz as harfbuzz

UNITS_PER_EM = 1000  # every font is scaled to this, as PDF scales them

# Glyphs are chosen and placed before they reach a document, so it needs only the tables that draw them.
_DRAWING_TABLES = {"head", "hhea", "hmtx", "maxp", "glyf", "loca", "cvt ", "fpgm", "prep", "CFF "}
_UNPRINTABLE = {"Cc", "Cf", "Cs"}  # controls and lone surrogates, for which some fonts have a glyph all the same
_NO_EMBEDDING = 2  # the licence, as the OS/2 table states it

_WITHOUT_NAMES_OR_CLUSTERS = harfbuzz.BufferSerializeFlags.NO_GLYPH_NAMES | harfbuzz.BufferSerializeFlags.NO_CLUSTERS
_DESCRIPTION = re.compile(r"(\d+)(?:@(-?\d+),(-?\d+))?\+(-?\d+)(?:,-?\d+)?")  # index@right,up+advance

# Notes where each contour starts. With no other callback, the rest of the outline never reaches Python.
_CONTOURS = harfbuzz.DrawFuncs()
_CONTOURS.set_move_to_func(lambda x, y, starts: starts.append((x, y)))


class Font:
    """`plain` says that the font's letters are right when simply set side by side, with no shaping."""

    def __init__(self, name: str, blob: harfbuzz.Blob, *, bold: bool = False, plain: bool = False) -> None:
        self.name = name
        self.plain = plain
        self._face = harfbuzz.Face(blob)
        self.glyph_count: int = self._face.glyph_count
        self.postscript = "CFF " in self._face.table_tags  # the kind of its outlines, which are otherwise TrueType
        self._other_tables = {int.from_bytes(tag.encode()) for tag in set(self._face.table_tags) - _DRAWING_TABLES}
        self._weight = 700 if bold else 400  # only variable fonts take notice
        self._font = harfbuzz.Font(self._face)
        self._font.scale = (UNITS_PER_EM, UNITS_PER_EM)
        self._font.set_variations({"wght": self._weight})
        self.index_of: Callable[[int], int | None] = self._font.get_nominal_glyph  # given a code point
        self.width_of: Callable[[int], int] = self._font.get_glyph_h_advance  # given an index
        self.blank = self.index_of(ord(" ")) or 0
        self._printed: set[str] = set()

    @cached_property
    def postscript_name(self) -> str:
        return re.sub("[^A-Za-z0-9-]", "", self._face.get_name(harfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font")

    def can_be_embedded(self) -> bool:
        try:
            self.subset({self.blank}, "")
        except RuntimeError:  # a damaged file
            return False
        licence = int.from_bytes(self._face.reference_table("OS/2").data[8:10])
        return licence & 0xF != _NO_EMBEDDING and (self.postscript or "glyf" in self._face.table_tags)

    @cached_property
    def extents(self) -> list[int]:
        """Its ascent, its descent, and the four edges of the box around all its glyphs."""
        heights = self._font.get_font_extents("ltr")
        edges = struct.unpack_from(">4h", self._face.reference_table("head").data, 36)
        return [heights.ascender, heights.descender, *(edge * UNITS_PER_EM // self._face.upem for edge in edges)]

    def prints(self, text: str) -> bool:
        return self._printed.issuperset(text) or all(map(self._prints_one, set(text) - self._printed))

    def _prints_one(self, character: str) -> bool:
        index = self.index_of(ord(character))
        if not index or unicodedata.category(character) in _UNPRINTABLE:
            return False
        # Ideographs are the slowest to draw, and there are always new ones.
        if "\u4e00" <= character <= "\u9fff" or character.isspace() or self._leaves_ink(index):
            self._printed.add(character)
        return character in self._printed

    def _leaves_ink(self, index: int) -> bool:
        """Having a glyph is not enough: those of bitmap emoji have no outline."""
        starts: list[tuple[float, float]] = []
        self._font.draw_glyph(index, _CONTOURS, starts)
        return bool(starts)

    def shape(self, text: str, script: str, right_to_left: bool) -> tuple[list[int], list[str]]:
        """Join, reorder and stack the letters of one script.

        For each glyph from the left, gives the character that it came from, and a description that `placed` reads.
        """
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.script = script
        buffer.language = "und"  # or the machine's locale would choose letter forms
        buffer.cluster_level = harfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        harfbuzz.shape(self._font, buffer)
        described = buffer.serialize(self._font, flags=_WITHOUT_NAMES_OR_CLUSTERS)[1:-1].replace("|", "\n") + "\n"
        return [glyph.cluster for glyph in buffer.glyph_infos], described.splitlines(keepends=True)

    def subset(self, indices: set[int], characters: str) -> tuple[bytes, dict[int, int]]:
        """A font file of these glyphs alone, and the index that each has in it. They spell the `characters`."""
        # Asked for any glyph by index, HarfBuzz reads the whole character map: 30,000 entries for Chinese.
        codes = {self.index_of(code): code for code in map(ord, set(characters))}
        wanted = harfbuzz.SubsetInput()
        wanted.unicode_set.update({code for index, code in codes.items() if index in indices})
        wanted.glyph_set.update(indices.difference(codes))
        wanted.drop_table_tag_set.update(self._other_tables)
        wanted.pin_all_axes_to_default(self._face)
        wanted.pin_axis_location(self._face, "wght", self._weight)
        if self.postscript:
            wanted.flags = harfbuzz.SubsetFlags.RETAIN_GIDS | harfbuzz.SubsetFlags.CFF_IDENTITY_CHARSET
        plan = harfbuzz.SubsetPlan(self._face, wanted)
        face = plan.execute()
        program = face.reference_table("CFF ") if self.postscript else face.blob
        return program.data, dict(plan.old_to_new_glyph_mapping.items())


def script_code(text: str) -> str:
    """That of its first letter, in ISO 15924."""
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    return buffer.script or "Zyyy"


def placed(descriptions: str) -> tuple[list[tuple[int, int, int]], int]:
    """The place across, the height and the index of each glyph, and the width of them all."""
    places, x = [], 0
    for index, right, up, advance in _DESCRIPTION.findall(descriptions):
        places.append((x + int(right), int(up), int(index)) if right else (x, 0, int(index)))
        x += int(advance)
    return places, x
