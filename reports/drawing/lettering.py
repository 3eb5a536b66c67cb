"""Puts typeset lines into a PDF, a run of glyphs at a time."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.embedding import EmbeddedFont, hexadecimal
from reports.style import Colour, TextStyle
from reports.text.font import UNITS_PER_EM, Font
from reports.text.runs import Line
from reports.text.words import Run

_HEIGHT = itemgetter(3)  # of a glyph


def filling(ink: Colour | float) -> str:
    """The operator that chooses a colour or a grey to fill with. In capitals, it chooses one to stroke with."""
    return "{} {} {} rg".format(*ink) if isinstance(ink, tuple) else f"{ink} g"


class Lettering:
    """Writes its own operators: ReportLab's text object takes characters, and these are glyphs."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._embedded: list[EmbeddedFont] = []
        self._latest: dict[Font, EmbeddedFont] = {}
        self._written = defaultdict[str, dict[Run, str]](dict)  # operators by size and run: words come again
        self.rise = 0.0  # moves the baseline that a reader of the text sees, and leaves the ink where it is

    @contextmanager
    def page(self) -> Iterator[None]:
        """One text object a page, told of an ink or a rise only when it changes."""
        self._text: list[str] = []
        self._ink: Colour | float | None = None
        self._rise = 0.0
        yield
        self._canvas.addLiteral("\n".join(["BT", *self._text, "ET"]))

    def write(self, line: Line, style: TextStyle, x: float, y: float) -> None:
        if (ink := style.colour or style.grey) != self._ink:
            self._text.append(filling(ink))
            self._ink = ink
        if self.rise != self._rise:
            self._text.append(f"{self.rise:.3f} Ts")
            self._rise = self.rise
        size, unit = f"{style.size:.5f}", style.size / UNITS_PER_EM
        written = self._written[size]
        operators = [written.get(run) or self._operators(run, size, unit) for run in line.runs]
        # The first font goes before the line's place, or pypdf may join the line to one in a larger size.
        first_font, _, rest = "\n".join(operators).partition("\n")
        self._text += first_font, f"1 0 0 1 {x:.3f} {y - self.rise:.3f} Tm", rest

    def _operators(self, run: Run, size: str, unit: float) -> str:
        """They end where the next run begins, so they are the same wherever the run stands."""
        font = self._font_for(run)
        raised = any(map(_HEIGHT, run.glyphs))
        show = self._at_heights(run, font, unit) if raised else f"<{''.join(map(font.__getitem__, run.glyphs))}> Tj"
        if run.spelling:  # or some viewers copy a raised accent to a new line, and a spare glyph as its code
            show = f"/Span <</ActualText <feff{hexadecimal(run.spelling)}>>> BDC {show} EMC"
        if run.indent:
            show = f"[{-run.indent}] TJ {show}"
        if run.overhang:
            show = f"{show} [{run.overhang}] TJ"
        operators = f"/{font.name} {size} Tf\n{show}"
        if not raised:  # heights depend on the line's rise
            self._written[size][run] = operators
        return operators

    def _at_heights(self, run: Run, font: EmbeddedFont, unit: float) -> str:
        height = run.glyphs[0][3]
        show = f"{self.rise + height * unit:.3f} Ts <" if height else "<"
        for glyph in run.glyphs:
            if glyph[3] != height:
                height = glyph[3]
                show += f"> Tj {self.rise + height * unit:.3f} Ts <"
            show += font[glyph]
        return f"{show}> Tj {self.rise:.3f} Ts" if height else f"{show}> Tj"

    def embed_fonts(self) -> None:
        for font in self._embedded:
            font.add_to(self._canvas._doc)  # type: ignore[attr-defined]

    def _font_for(self, run: Run) -> EmbeddedFont:
        font = self._latest.get(run.font)
        if font is None or not font.has_room_for(run.glyphs):
            font = self._latest[run.font] = EmbeddedFont(run.font, f"F{len(self._embedded)}")
            self._embedded.append(font)
        return font
