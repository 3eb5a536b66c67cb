"""Puts typeset lines into a PDF. Each run is turned into operators once a document, however often it is used.

A shaped run is its glyphs' outlines, over hidden text that lets it be searched for and copied. ReportLab's own shaping
numbers glyphs in a table that outlives the document, so the same sheet would not give the same bytes twice, and it
copies out as private-use characters.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.outlines import Outlines
from reports.style import TextStyle
from reports.text.font import UNITS_PER_EM, Font
from reports.text.runs import Line
from reports.text.words import Run


@dataclass(slots=True)
class _Operators:
    """All that draws a run, but for its place, size and grey."""

    text: list[tuple[str, str]]  # a subset of the font, and what shows the next characters in it
    outlines: str = ""
    forms: Sequence[str] = ()  # those that `outlines` uses


class Lettering:
    """Writes its own operators: ReportLab's text object costs too much for text whose font changes at every word."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._document = canvas._doc  # type: ignore[attr-defined]
        self._operators: dict[Run, _Operators] = {}
        self._glyphs = Outlines(self._document)

    @contextmanager
    def page(self) -> Iterator[None]:
        """One text object a page, told of a font or a grey only when it changes."""
        self._text: list[str] = []
        self._outlines: list[str] = []
        self._forms_used: set[str] = set()
        self._font: tuple[str, float] | None = None
        self._grey: float | None = None
        self.rise = 0.0
        yield
        self._canvas.addLiteral("\n".join(["BT", *self._text, "ET", *self._outlines]))
        self._canvas._formsinuse += sorted(self._forms_used)  # type: ignore[attr-defined]

    def set_rise(self, rise: float) -> None:
        """Moves the baseline that a reader of the text sees. The ink stays where `write` is told to put it."""
        if rise != self.rise:
            self._text.append(f"{rise:.3f} Ts")
            self.rise = rise

    def write(self, line: Line, style: TextStyle, x: float, y: float) -> None:
        if style.grey != self._grey:
            self._text.append(f"{style.grey} g")
            self._grey = style.grey
        size, baseline = style.size, f"{y - self.rise:.3f}"
        for run in line.runs:
            operators = self._operators.get(run) or self._operators.setdefault(run, self._compile(run))
            place = f"{x:.3f}"
            self._text.append(f"1 0 0 1 {place} {baseline} Tm")
            for subset, shown in operators.text:
                if (subset, size) != self._font:
                    self._text.append(f"{subset} {size:.5f} Tf")
                    self._font = (subset, size)
                self._text.append(shown)
            if operators.outlines:
                scale = f"{size / UNITS_PER_EM:.8f}"
                self._outlines.append(f"q {style.grey} g {scale} 0 0 {scale} {place} {y:.3f} cm {operators.outlines} Q")
                self._forms_used.update(operators.forms)
            x += run.width * size

    def _compile(self, run: Run) -> _Operators:
        if run.glyphs is None:
            return _Operators(self._shown(run.text, run.font))
        return _Operators(self._hidden(run), *self._glyphs.draw(run.font, run.glyphs))

    def _hidden(self, run: Run) -> list[tuple[str, str]]:
        # ReportLab writes a broken text map for characters beyond U+FFFF.
        text = "".join([character for character in run.text if character <= "\uffff" and run.font.prints(character)])
        if not ((unshaped_width := run.font.plain_width(text)) and run.font.embedded):
            return []
        stretch = 100 * run.width / unshaped_width
        return [(subset, f"3 Tr {stretch:.2f} Tz {shown} 100 Tz 0 Tr") for subset, shown in self._shown(text, run.font)]

    def _shown(self, text: str, font: Font) -> list[tuple[str, str]]:
        if (embedded := font.embedded) is None:
            raise RuntimeError(f"ReportLab cannot embed the font {font.name}")
        return [
            (embedded.getSubsetInternalName(subset, self._document), f"<{codes.hex()}> Tj")
            for subset, codes in embedded.splitString(text, self._document)
        ]
