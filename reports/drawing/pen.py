"""Draws text, rules and shapes on ReportLab's canvas, with y measured down from the top of the page."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.box import Align, Box, Point
from reports.drawing.lettering import Lettering
from reports.style import RuleStyle, TextStyle
from reports.text.runs import typeset
from reports.text.wrapping import Wrapped, fit, width_of


class Pen:
    """Text is never parsed as markup, and lies over any rules and shading, whichever was drawn first."""

    def __init__(self, canvas: Canvas, page_height: float) -> None:
        self._canvas = canvas
        self._page_height = page_height
        self._lettering = Lettering(canvas)

    @contextmanager
    def page(self) -> Iterator[None]:
        with self._lettering.page():
            yield
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._lettering.embed_fonts()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def write(self, text: str, style: TextStyle, x: float, baseline: float) -> float:
        """Write one line from `x`, and give the x at which it ends."""
        if not text:
            return x
        line = typeset(text, style.bold)
        self._lettering.write(line, style, x, self._page_height - baseline)
        return x + line.width * style.size

    def write_right(self, text: str, style: TextStyle, right: float, baseline: float) -> None:
        self.write(text, style, right - width_of(text, style), baseline)

    def write_centred(self, text: str, style: TextStyle, centre: float, baseline: float) -> None:
        self.write(text, style, centre - width_of(text, style) / 2, baseline)

    def write_lines(self, text: Wrapped, x: float, top: float, align: Align = Align.LEFT) -> None:
        """The rest of a broken word is set as a deep subscript of its beginning, so that it copies out as one word."""
        for number, line in enumerate(text.lines):
            self._lettering.rise = self._lettering.rise - text.style.leading if number in text.mid_word else 0
            left = x - align.value * width_of(line, text.style)
            self.write(line, text.style, left, text.style.baseline(text.middle_of(number, top)))
        self._lettering.rise = 0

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
