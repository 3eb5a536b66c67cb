"""Puts typeset lines into a PDF, a run of glyphs at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.embedding import EmbeddedFont, hexadecimal
from reports.drawing.objects import Objects
from reports.style import Colour, TextStyle
from reports.text.font import UNITS_PER_EM, Font
from reports.text.glyphs import Run
from reports.text.runs import Line

_SIZE = "?"  # stands in operators for the size of the line


@lru_cache
def filling(ink: Colour | float) -> str:
    """The operator that chooses a colour or a grey to fill with. In capitals, it chooses one to stroke with."""
    return "{} {} {} rg".format(*ink) if isinstance(ink, tuple) else f"{ink} g"


@lru_cache
def _figure(size: float) -> str:
    return str(round(size, 5))


class Lettering:
    """Writes its own operators: ReportLab's text object takes characters, and these are glyphs."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._embedded: list[EmbeddedFont] = []
        self._latest: dict[Font, EmbeddedFont] = {}
        self._written: dict[Run, str] = {}  # operators, for any size: words come again
        self.rise = 0.0  # moves the baseline that a reader of the text sees, and leaves the ink where it is

    @contextmanager
    def page(self) -> Iterator[None]:
        """One text object a page, told of an ink, a rise or a font only when it changes."""
        self._text: list[str] = []
        self._ink: Colour | float | None = None
        self._rise, self._font = 0.0, ""
        yield
        self._canvas.addLiteral("\n".join(["BT", *self._text, "ET"]))

    def write(self, line: Line, style: TextStyle, x: float, y: float) -> None:
        if (ink := style.colour or style.grey) != self._ink:
            self._text.append(filling(ink))
            self._ink = ink
        if self.rise != self._rise:
            self._text.append(f"{self.rise:.3f} Ts")
            self._rise = self.rise
        written = self._written
        operators = "\n".join([written.get(run) or self._operators(run, style.size) for run in line.runs])
        # The first font goes before the line's place, or pypdf may join the line to one in a larger size.
        first_font, _, rest = operators.replace(_SIZE, _figure(style.size)).partition("\n")
        if first_font != self._font:
            self._text.append(first_font)
        self._font = "" if line.runs[1:] else first_font
        self._text += f"1 0 0 1 {x:.3f} {y - self.rise:.3f} Tm", rest

    def _operators(self, run: Run, size: float) -> str:
        """They end where the next run begins, so they are the same wherever the run stands."""
        font = self._font_for(run)
        if run.heights:
            show = self._at_heights(run, font, size / UNITS_PER_EM)
        else:
            show = f"<{''.join(map(font.__getitem__, run.glyphs))}> Tj"
        if run.spelling:  # or some viewers copy a raised accent to a new line, and a spare glyph as its code
            show = f"/Span <</ActualText <feff{hexadecimal(run.spelling)}>>> BDC {show} EMC"
        if run.indent:
            show = f"[{-run.indent}] TJ {show}"
        if run.overhang:
            show = f"{show} [{run.overhang}] TJ"
        operators = f"/{font.name} {_SIZE} Tf\n{show}"
        if not run.heights:  # which depend on the line's size and rise
            self._written[run] = operators
        return operators

    def _at_heights(self, run: Run, font: EmbeddedFont, unit: float) -> str:
        height = run.heights[0]
        show = f"{self.rise + height * unit:.3f} Ts <" if height else "<"
        for glyph, up in zip(run.glyphs, run.heights, strict=True):
            if up != height:
                height = up
                show += f"> Tj {self.rise + height * unit:.3f} Ts <"
            show += font[glyph]
        return f"{show}> Tj {self.rise:.3f} Ts" if height else f"{show}> Tj"

    def embed_fonts(self) -> None:
        document = self._canvas._doc  # type: ignore[attr-defined]
        for font in self._embedded:
            document.idToObject["BasicFonts"][font.name] = font.add_to(Objects(document))  # which every page may use

    def _font_for(self, run: Run) -> EmbeddedFont:
        font = self._latest.get(run.font)
        if font is None or not font.has_room_for(run.glyphs):
            font = self._latest[run.font] = EmbeddedFont(run.font, f"F{len(self._embedded)}")
            self._embedded.append(font)
        return font
