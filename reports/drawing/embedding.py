"""A font as one PDF holds it: a two-byte code for each glyph in use, and the outlines of those glyphs alone.

ReportLab's own fonts cannot draw a shaped glyph that copies out as typed, and parse the whole file in Python.
"""

import struct
import zlib
from codecs import utf_16_be_encode
from collections.abc import Callable
from itertools import chain
from typing import cast

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFName, PDFStream

from reports.text.font import UNITS_PER_EM, Font, Glyph

_CODES = 0x10000
_MOST_IN_A_BLOCK = 100  # of a character map
# In bytes. Only hundreds of ideographs make more, and their outlines shrink by under a third, at great cost in time.
_LARGEST_COMPRESSED = 32_000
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
        self._spare = (code for code in chain(range(first, _CODES), range(1, first)) if code not in self._glyphs)

    def __missing__(self, glyph: Glyph) -> str:
        index, _, width, _ = glyph
        # An outline that several emoji share keeps its one code.
        fits = self._font.postscript and self._glyphs.get(index, glyph)[::2] == (index, width)
        code = index if fits else next(self._spare)
        self._glyphs.setdefault(code, glyph)
        return self.setdefault(glyph, f"{code:04x}")

    def has_room_for(self, glyphs: list[Glyph]) -> bool:
        room = _CODES - len(self)
        return len(glyphs) < room or len({glyph for glyph in glyphs if glyph not in self}) < room

    def add_to(self, document: PDFDocument) -> None:
        refer: Callable[[PDFDictionary], object] = document.Reference
        program, new_index = self._font.subset(self)
        tag = "".join(chr(ord("A") + int(digit)) for digit in f"{zlib.crc32(program):06}"[-6:])  # marks a subset
        name = PDFName(f"{tag}+{self._font.postscript_name}")
        indices, widths = [0] * (max(self._glyphs) + 1), []
        for code, (index, _, width, _) in self._glyphs.items():
            indices[code] = new_index.get(index, 0)
            if width != UNITS_PER_EM:  # the width of every ideograph is stated once, as the default
                widths.append(f"{code} [{width}]")
        outlines = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType0" if self._font.postscript else "/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=refer(self._descriptor(name, program)),
            CIDToGIDMap=_stream(struct.pack(f">{len(indices)}H", *indices)),
            DW=UNITS_PER_EM,
            W=f"[{' '.join(widths)}]".encode(),
        )
        font = _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([refer(outlines)]),
            ToUnicode=_stream(self._character_map()),
        )
        cast(PDFDictionary, document.idToObject["BasicFonts"])[self.name] = refer(font)  # which every page may use

    def _descriptor(self, name: str, program: bytes) -> PDFDictionary:
        ascent, descent = self._font.ascent_and_descent()
        descriptor = _dictionary(Type="/FontDescriptor", FontName=name, Flags=4, ItalicAngle=0, StemV=80)
        descriptor.dict.update(Ascent=ascent, Descent=descent, CapHeight=ascent, FontBBox=PDFArray(self._font.bounds()))
        level = zlib.Z_NO_COMPRESSION if len(program) > _LARGEST_COMPRESSED else zlib.Z_BEST_SPEED
        if self._font.postscript:
            descriptor["FontFile3"] = _stream(program, level, Subtype="/CIDFontType0C")
        else:
            descriptor["FontFile2"] = _stream(program, level, Length1=len(program))
        return descriptor

    def _character_map(self) -> bytes:
        lines = [f"<{code:04x}> <{hexadecimal(character)}>\n" for code, (_, character, _, _) in self._glyphs.items()]
        blocks = [lines[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(lines), _MOST_IN_A_BLOCK)]
        entries = [f"{len(block)} beginbfchar\n{''.join(block)}endbfchar" for block in blocks]
        return _CHARACTER_MAP.format("\n".join(entries)).encode()


def hexadecimal(text: str) -> str:
    return utf_16_be_encode(text)[0].hex()  # `str.encode` would look up the codec each time


def _dictionary(**entries: object) -> PDFDictionary:
    return PDFDictionary(entries)


def _stream(content: bytes, level: int = zlib.Z_BEST_SPEED, **entries: object) -> PDFStream:
    return PDFStream(_dictionary(**entries, Filter="/FlateDecode"), zlib.compress(content, level))
