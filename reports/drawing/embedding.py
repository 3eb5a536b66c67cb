"""A font as one PDF holds it: a two-byte code for each glyph in use, and the outlines of those glyphs alone.

ReportLab's own fonts cannot draw a shaped glyph that copies out as typed, and parse the whole file in Python.
"""

import struct
import zlib
from codecs import utf_16_be_encode
from collections.abc import Iterable, Sequence
from itertools import chain, filterfalse

from reports.drawing.objects import Objects
from reports.text.font import UNITS_PER_EM, Font
from reports.text.glyphs import Glyph
from reports.text.remembering import tabulated

_CODES = 0x10000
_MOST_IN_A_BLOCK = 100  # of a character map
_AS_LETTERS = str.maketrans("0123456789", "ABCDEFGHIJ")
_CHARACTER_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont(dict[Glyph, str]):
    """Gives each glyph's code in hexadecimal. An outline has a code for each character and width that it comes with."""

    def __init__(self, font: Font, name: str) -> None:
        self.name = name
        self._font = font
        self._glyphs: dict[int, Glyph] = {}  # by code
        # Some viewers take a code for the index of a PostScript outline, so there the two agree wherever they can.
        first = font.glyph_count if font.postscript else 1
        self._spare = filterfalse(self._glyphs.__contains__, chain(range(first, _CODES), range(1, first)))

    def __missing__(self, glyph: Glyph) -> str:
        code = glyph[0]
        # A PostScript outline that several emoji share, at one width, keeps its one code.
        if not self._font.postscript or self._glyphs.setdefault(code, glyph)[::2] != glyph[::2]:
            code = next(self._spare)
            self._glyphs[code] = glyph
        self[glyph] = digits = f"{code:04x}"
        return digits

    def has_room_for(self, glyphs: Sequence[Glyph]) -> bool:
        return len(self) + len(glyphs) < _CODES

    def add_to(self, objects: Objects) -> str:
        """Gives a reference to it."""
        font, codes = self._font, list(self._glyphs)
        indices, characters, widths = zip(*self._glyphs.values(), strict=True)
        program, new_index = font.subset(set(indices), "".join(characters))
        tag = f"{zlib.crc32(_two_bytes_each(indices)):06}"[-6:].translate(_AS_LETTERS)  # marks a subset
        name = f"/{tag}+{font.postscript_name}"
        # PostScript outlines keep their indices, so they seldom need a map, which is long for Chinese.
        is_direct = font.postscript and tuple(codes) == indices
        mapped = "" if is_direct else f"/CIDToGIDMap {objects.stream(_glyph_map(codes, map(new_index.get, indices)))}"
        # The width of every ideograph is stated once, as the default.
        stated = [f"{code} [{width}]" for code, width in zip(codes, widths, strict=True) if width != UNITS_PER_EM]
        outlines = objects.dictionary(
            f"/Type /Font /Subtype /CIDFontType{0 if font.postscript else 2} /BaseFont {name} "
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> "
            f"/FontDescriptor {self._descriptor(objects, name, program)} "
            f"{mapped} /DW {UNITS_PER_EM} /W [{' '.join(stated)}]"
        )
        return objects.dictionary(
            f"/Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H /DescendantFonts [{outlines}] "
            f"/ToUnicode {objects.stream(_character_map(codes, characters))}"
        )

    def _descriptor(self, objects: Objects, name: str, program: bytes) -> str:
        if self._font.postscript:
            file = f"/FontFile3 {objects.stream(program, '/Subtype /CIDFontType0C')}"
        else:  # compressing these outlines would save a third of their size, and take longer than subsetting them
            file = f"/FontFile2 {objects.stream(program, f'/Length1 {len(program)}', compressible=False)}"
        ascent, descent, *bounds = map(str, self._font.extents)
        return objects.dictionary(
            f"/Type /FontDescriptor /FontName {name} /Flags 4 /ItalicAngle 0 /StemV 80 /Ascent {ascent} "
            f"/Descent {descent} /CapHeight {ascent} /FontBBox [{' '.join(bounds)}] {file}"
        )


def hexadecimal(text: str) -> str:
    return utf_16_be_encode(text)[0].hex()  # `str.encode` would look up the codec each time


_in_hexadecimal = tabulated(hexadecimal)


def _two_bytes_each(numbers: Sequence[int]) -> bytes:
    return struct.pack(f">{len(numbers)}H", *numbers)


def _glyph_map(codes: Sequence[int], indices: Iterable[int | None]) -> bytes:
    by_code = [0] * (max(codes) + 1)
    for code, index in zip(codes, indices, strict=True):
        by_code[code] = index or 0
    return _two_bytes_each(by_code)


def _character_map(codes: Sequence[int], characters: Sequence[str]) -> bytes:
    digits = _two_bytes_each(codes).hex(" ", 2).split()
    lines = [f"<{code}> <{text}>\n" for code, text in zip(digits, map(_in_hexadecimal, characters), strict=True)]
    blocks = [lines[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(lines), _MOST_IN_A_BLOCK)]
    entries = [f"{len(block)} beginbfchar\n{''.join(block)}endbfchar" for block in blocks]
    return _CHARACTER_MAP.format("\n".join(entries)).encode()
