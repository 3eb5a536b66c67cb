"""Puts typeset lines into a PDF, a run of glyphs at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.embedding import EmbeddedFont
from reports.style import TextStyle
from reports.text.font import UNITS_PER_EM, Font
from reports.text.runs import Line
from reports.text.words import Run

_HEIGHT = itemgetter(3)  # of a glyph


class Lettering:
    """Writes its own operators: ReportLab's text object takes characters, and these are glyphs."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._embedded: list[EmbeddedFont] = []
        self._latest: dict[Font, EmbeddedFont] = {}
        self.rise = 0.0  # moves the baseline that a reader of the text sees, and leaves the ink where it is

    @contextmanager
    def page(self) -> Iterator[None]:
        """One text object a page, told of a font, a grey or a rise only when it changes."""
        self._text: list[str] = []
        self._font: tuple[str, float] | None = None
        self._grey: float | None = None
        self._rise = 0.0
        yield
        self._canvas.addLiteral("\n".join(["BT", *self._text, "ET"]))

    def write(self, line: Line, style: TextStyle, x: float, y: float) -> None:
        if style.grey != self._grey:
            self._text.append(f"{style.grey} g")
            self._grey = style.grey
        size, baseline = style.size, f"{y - self.rise:.3f}"
        for run in line.runs:
            font = self._font_for(run)
            if (font.name, size) != self._font:
                self._text.append(f"/{font.name} {size:.5f} Tf")
                self._font = (font.name, size)
            self._text.append(f"1 0 0 1 {x + run.indent * size:.3f} {baseline} Tm")
            if run.spelling:  # or some viewers copy a raised accent to a new line, and a spare glyph as its code
                self._text.append(f"/Span <</ActualText <feff{run.spelling.encode('utf-16-be').hex()}>>> BDC")
            for height, glyphs in groupby(run.glyphs, _HEIGHT):
                if (rise := self.rise + height * size / UNITS_PER_EM) != self._rise:
                    self._text.append(f"{rise:.3f} Ts")
                    self._rise = rise
                self._text.append(f"<{''.join(map(font.__getitem__, glyphs))}> Tj")
            if run.spelling:
                self._text.append("EMC")
            x += run.width * size

    def embed_fonts(self) -> None:
        for font in self._embedded:
            font.add_to(self._canvas._doc)  # type: ignore[attr-defined]

    def _font_for(self, run: Run) -> EmbeddedFont:
        font = self._latest.get(run.font)
        if font is None or not font.has_room_for(len(run.glyphs)):
            font = self._latest[run.font] = EmbeddedFont(run.font, f"F{len(self._embedded)}")
            self._embedded.append(font)
        return font
