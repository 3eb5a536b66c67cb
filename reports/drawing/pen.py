"""Draws text, rules and shapes on ReportLab's canvas, with y measured down from the top of the page."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reportlab.pdfgen.canvas import Canvas

from reports.drawing.box import Align, Box, Point
from reports.drawing.display import measure, set_line
from reports.drawing.fitting import fit_name
from reports.drawing.lettering import Lettering, filling
from reports.drawing.shapes import Shape
from reports.style import Colour, RuleStyle, TextStyle
from reports.text.wrapping import Wrapped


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

    def resize(self, width: float, height: float) -> None:
        """This page and those after it. Nothing is drawn on it yet."""
        self._canvas.setPageSize((width, height))
        self._page_height = height

    def finish(self) -> bytes:
        self._lettering.embed_fonts()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def write(self, text: str, style: TextStyle, x: float, baseline: float) -> float:
        """Write one line from `x`, and give the x at which it ends."""
        if not text:
            return x
        line, style = set_line(text, style)
        self._lettering.write(line, style, x, self._page_height - baseline)
        return x + line.width * style.size

    def write_right(self, text: str, style: TextStyle, right: float, baseline: float) -> None:
        self.write(text, style, right - measure(text, style), baseline)

    def write_centred(self, text: str, style: TextStyle, centre: float, baseline: float) -> None:
        self.write(text, style, centre - measure(text, style) / 2, baseline)

    def write_lines(self, text: Wrapped, x: float, top: float, align: Align = Align.LEFT) -> None:
        """The rest of a broken word is set as a deep subscript of its beginning, so that it copies out as one word."""
        for number, line in enumerate(text.lines):
            self._lettering.rise = self._lettering.rise - text.style.leading if number in text.mid_word else 0
            left = x - align.value * measure(line, text.style)
            self.write(line, text.style, left, text.style.baseline(text.middle_of(number, top)))
        self._lettering.rise = 0

    def place(self, text: Wrapped, box: Box, align: Align = Align.LEFT) -> None:
        """Write halfway down the box."""
        self.write_lines(text, box.left + align.value * box.width, box.middle - text.height / 2, align)

    def write_in(self, text: str, style: TextStyle, box: Box, align: Align = Align.LEFT) -> None:
        self.place(fit_name(text, style, box.width, box.height), box, align)

    def rule(self, style: RuleStyle, left: float, right: float, y: float) -> None:
        self._stroke(style, f"{self._point((left, y))} m {self._point((right, y))} l")

    def line(self, style: RuleStyle, points: Sequence[Point]) -> None:
        start, *rest = map(self._point, points)
        self._stroke(style, " ".join([f"{start} m", *(f"{point} l" for point in rest)]))

    def outline(self, style: RuleStyle, box: Box) -> None:
        self._stroke(style, self._rectangle(box))

    def shade(self, grey: float, box: Box) -> None:
        self._canvas.addLiteral(f"{grey} g {self._rectangle(box)} f")

    def fill(self, colour: Colour, shape: Shape, centre: Point, radius: float, facing: int = 1) -> None:
        """A `facing` of -1 mirrors it."""
        placing = f"{facing * radius:.2f} 0 0 {radius:.2f} {self._point(centre)} cm"
        self._canvas.addLiteral(f"q {placing} {filling(colour)} {shape} Q")

    def _point(self, point: Point) -> str:
        return f"{point[0]:.2f} {self._page_height - point[1]:.2f}"

    def _rectangle(self, box: Box) -> str:
        return f"{box.left:.2f} {self._page_height - box.bottom:.2f} {box.width:.2f} {box.height:.2f} re"

    def _stroke(self, style: RuleStyle, path: str) -> None:
        dashes = " ".join(map(str, style.dashes))
        self._canvas.addLiteral(
            f"{filling(style.colour or style.grey).upper()} {style.thickness} w [{dashes}] 0 d {path} S"
        )
