"""One font file: what it can print, how wide that is, and what its glyphs look like."""

from functools import cached_property
from io import BytesIO
from typing import cast

import uharfbuzz as harfbuzz
from reportlab.pdfbase.pdfmetrics import getFont, registerFont
from reportlab.pdfbase.ttfonts import TTFont

Point = tuple[float, float]
Glyph = tuple[int, int, int]  # its index, and its x and y in font units from the start of its run

UNITS_PER_EM = 1000  # every font is scaled to this, as PDF scales them

# Notes where each contour starts. With no other callback, the rest of the outline never reaches Python.
_CONTOURS = harfbuzz.DrawFuncs()
_CONTOURS.set_move_to_func(lambda x, y, starts: starts.append((x, y)))


class Font:
    """`plain` says that the font's letters are right when simply set side by side, with no shaping."""

    def __init__(self, name: str, blob: harfbuzz.Blob, *, bold: bool = False, plain: bool = False) -> None:
        self.name = name
        self.plain = plain
        self._blob = blob
        self._font = harfbuzz.Font(harfbuzz.Face(blob))
        self._font.scale = (UNITS_PER_EM, UNITS_PER_EM)
        self._font.set_variations({"wght": 700 if bold else 400})  # only variable fonts take notice
        self._inked: dict[int, bool] = {}

    def __eq__(self, other: object) -> bool:
        """Two threads may each open a font on its first use. A document must still take the two for one."""
        return isinstance(other, Font) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def prints(self, character: str) -> bool:
        """Whether the character leaves ink. Having a glyph is not enough: those of bitmap emoji have no outline."""
        index = self._font.get_nominal_glyph(ord(character))
        if not index:
            return False
        if index not in self._inked:
            starts: list[Point] = []
            self._font.draw_glyph(index, _CONTOURS, starts)
            self._inked[index] = bool(starts)
        return self._inked[index] or character.isspace()

    def plain_advances(self, text: str) -> list[int]:
        """The width in font units of each character, when they are set side by side."""
        glyph, advance = self._font.get_nominal_glyph, self._font.get_glyph_h_advance
        return [advance(glyph(ord(character)) or 0) for character in text]

    def plain_width(self, text: str) -> float:
        """In ems."""
        return sum(self.plain_advances(text)) / UNITS_PER_EM

    def shape(self, text: str, *, right_to_left: bool) -> tuple[tuple[Glyph, ...], list[int]]:
        """Join, reorder and stack the letters of one script. Gives the glyphs, and the width due to each character."""
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # or the machine's locale would choose letter forms
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer)
        glyphs, advances, x = [], [0] * len(text), 0
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append((glyph.codepoint, x + place.x_offset, place.y_offset))
            advances[glyph.cluster] += place.x_advance
            x += place.x_advance
        return tuple(glyphs), advances

    def outline(self, index: int) -> str:
        """The glyph as PDF path operators, in font units."""
        path = _Path()
        self._font.draw_glyph_with_pen(index, path)
        return " ".join(path.operators)

    @cached_property
    def embedded(self) -> TTFont | None:
        """The font as ReportLab knows it, or None if it cannot embed it. The costly parse waits until here."""
        try:
            registerFont(TTFont(self.name, BytesIO(self._blob.data)))
        except Exception:  # PostScript outlines, a licence flag, or any oddity of a font found on the machine
            return None
        return cast(TTFont, getFont(self.name))


class _Path:
    """Receives an outline from HarfBuzz, whose pen protocol dictates these names."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self._at: Point = (0, 0)

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("m", point)

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("l", point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self._add("c", first, second, end)

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        """PDF has only cubic curves. The equal one has its controls two thirds of the way to the quadratic's."""
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:  # noqa: N802
        self.operators.append("h")

    def _add(self, operator: str, *points: Point) -> None:
        self.operators += [*(f"{x:.1f} {y:.1f}" for x, y in points), operator]
        self._at = points[-1]
