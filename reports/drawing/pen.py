"""Draws text, rules and shapes on ReportLab's canvas, with y measured down from the top of the page."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.box import Align, Box, Point
from reports.style import RuleStyle, TextStyle
from reports.text.font import UNITS_PER_EM, Font
from reports.text.runs import Run, typeset
from reports.text.wrapping import Wrapped, fit, width_of

# PDF's text rendering modes.
_FILLED: Final = 0
_HIDDEN: Final = 3


class Pen:
    """Text is never parsed as markup, and lies over any rules and shading, whichever was drawn first."""

    def __init__(self, canvas: Canvas, page_height: float) -> None:
        self._canvas = canvas
        self._page_height = page_height
        self._outlines: dict[tuple[Font, int], str] = {}

    @contextmanager
    def page(self) -> Iterator[None]:
        # One text object a page, told of a font or a grey only when it changes: far faster than `drawString`.
        self._text = self._canvas.beginText()
        self._font: tuple[str, float] | None = None
        self._grey: float | None = None
        self._rise = 0.0
        self._stamps: list[tuple[str, str]] = []
        yield
        self._canvas.drawText(self._text)
        for placement, form in self._stamps:
            self._canvas.addLiteral(f"q {placement}")
            self._canvas.doForm(form)
            self._canvas.addLiteral("Q")
        self._canvas.showPage()

    def finish(self) -> bytes:
        for (font, index), form in self._outlines.items():
            self._canvas.beginForm(form, -4 * UNITS_PER_EM, -4 * UNITS_PER_EM, 16 * UNITS_PER_EM, 4 * UNITS_PER_EM)
            if outline := font.outline(index):
                self._canvas.addLiteral(f"{outline} f")
            self._canvas.endForm()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def write(self, text: str, style: TextStyle, x: float, baseline: float) -> float:
        """Write one line from `x`, and give the x at which it ends."""
        if not text:
            return x
        if style.grey != self._grey:
            self._text.setFillGray(style.grey)
            self._grey = style.grey
        y = self._page_height - baseline
        for run in typeset(text, style.bold).runs:
            if run.glyphs is None:
                self._show(run.text, run.font, style.size, x, y)
            else:
                self._show_shaped(run, style, x, y)
            x += run.width * style.size
        return x

    def write_right(self, text: str, style: TextStyle, right: float, baseline: float) -> None:
        self.write(text, style, right - width_of(text, style), baseline)

    def write_centred(self, text: str, style: TextStyle, centre: float, baseline: float) -> None:
        self.write(text, style, centre - width_of(text, style) / 2, baseline)

    def write_lines(self, text: Wrapped, x: float, top: float, align: Align = Align.LEFT) -> None:
        """The rest of a broken word is set as a deep subscript of its beginning, so that it copies out as one word."""
        for number, line in enumerate(text.lines):
            self._set_rise(self._rise - text.style.leading if number in text.mid_word else 0)
            left = x - align.value * width_of(line, text.style)
            self.write(line, text.style, left, text.style.baseline(text.middle_of(number, top)))
        self._set_rise(0)

    def place(self, text: Wrapped, box: Box, align: Align = Align.LEFT) -> None:
        """Write halfway down the box."""
        self.write_lines(text, box.left + align.value * box.width, box.middle - text.height / 2, align)

    def write_in(self, text: str, style: TextStyle, box: Box, align: Align = Align.LEFT) -> None:
        self.place(fit(text, style, box.width, box.height), box, align)

    def rule(self, style: RuleStyle, left: float, right: float, y: float) -> None:
        self.line(style, [(left, y), (right, y)])

    def line(self, style: RuleStyle, points: Sequence[Point]) -> None:
        start, *rest = (f"{x:.2f} {self._page_height - y:.2f}" for x, y in points)
        self._stroke(style, " ".join([f"{start} m", *(f"{point} l" for point in rest)]))

    def outline(self, style: RuleStyle, box: Box) -> None:
        self._stroke(style, self._rectangle(box))

    def shade(self, grey: float, box: Box) -> None:
        self._canvas.addLiteral(f"{grey} g {self._rectangle(box)} f")

    def _rectangle(self, box: Box) -> str:
        return f"{box.left:.2f} {self._page_height - box.bottom:.2f} {box.width:.2f} {box.height:.2f} re"

    def _stroke(self, style: RuleStyle, path: str) -> None:
        dashes = " ".join(map(str, style.dashes))
        self._canvas.addLiteral(f"{style.grey} G {style.thickness} w [{dashes}] 0 d {path} S")

    def _set_rise(self, rise: float) -> None:
        if rise != self._rise:
            self._text.setRise(rise)
            self._rise = rise

    def _show(self, text: str, font: Font, size: float, x: float, y: float) -> None:
        name = font.embedded_name
        if name is None:
            raise RuntimeError(f"ReportLab cannot embed the font {font.name}")
        if (name, size) != self._font:
            self._text.setFont(name, size)
            self._font = (name, size)
        self._text.setTextOrigin(x, y - self._rise)
        self._text.textOut(text)

    def _show_shaped(self, run: Run, style: TextStyle, x: float, y: float) -> None:
        """Stamp each glyph's outline, over hidden text that lets the run be searched for and copied.

        ReportLab's own shaping numbers glyphs in a table that outlives the document, so the same sheet would not
        give the same bytes twice, and it copies out as private-use characters.
        """
        scale = style.size / UNITS_PER_EM
        for glyph in run.glyphs or ():
            form = self._outlines.setdefault((run.font, glyph.index), f"g{len(self._outlines)}")
            place = f"{x + glyph.x * style.size:.2f} {y + glyph.y * style.size:.2f}"
            self._stamps.append((f"{style.grey} g {scale:.6f} 0 0 {scale:.6f} {place} cm", form))

        # ReportLab writes a broken text map for characters beyond U+FFFF.
        searchable = "".join(
            character for character in run.text if character <= "\uffff" and run.font.prints(character)
        )
        if (unshaped_width := run.font.plain_width(searchable)) and run.font.embedded_name:
            self._text.setTextRenderMode(_HIDDEN)
            self._text.setHorizScale(100 * run.width / unshaped_width)
            self._show(searchable, run.font, style.size, x, y)
            self._text.setHorizScale(100)
            self._text.setTextRenderMode(_FILLED)
