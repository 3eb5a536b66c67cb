"""Turns finished pages into a PDF. The same pages always give the same bytes, whatever other threads are drawing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from reports.drawing.box import Box
from reports.drawing.objects import Compression
from reports.drawing.pen import Pen
from reports.sheet import Paper
from reports.style import MARGIN
from reports.text.units import unmarked


@dataclass(frozen=True)
class Page:
    width: float
    height: float

    @classmethod
    def portrait(cls, paper: Paper) -> "Page":
        return cls(*{Paper.A4: A4, Paper.LETTER: LETTER}[paper])

    def turned(self) -> "Page":
        return Page(self.height, self.width)

    def on_any_paper(self) -> "Page":
        """What fits on both: A4 is the narrower, and Letter the shorter."""
        upright = Page(A4[0], LETTER[1])
        return upright if self.height > self.width else upright.turned()

    @property
    def right(self) -> float:
        return self.width - MARGIN

    @property
    def text_width(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def inside_margins(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN, MARGIN)


def render_document(page: Page, title: str, subject: str, drawings: Iterable[Callable[[Pen], None]]) -> bytes:
    """A page for each of the drawings."""
    pen = Pen(_canvas(page, title, subject), page.height)
    for draw in drawings:
        with pen.page():
            draw(pen)
    return pen.finish()


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        """ReportLab's would have every page refer to Helvetica, which is not embedded."""
        self._preamble = ""


def _canvas(page: Page, title: str, subject: str) -> Canvas:
    canvas = _Canvas(BytesIO(), (page.width, page.height), invariant=1, pageCompression=0)
    canvas._doc.defaultStreamFilters = [Compression()]  # type: ignore[attr-defined]
    canvas.setTitle(unmarked(title).encode(errors="replace").decode())
    canvas.setSubject(unmarked(subject).encode(errors="replace").decode())
    canvas.setAuthor("")
    canvas.setCreator("Warledger")
    return canvas
