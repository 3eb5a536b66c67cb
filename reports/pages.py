"""Deals bands onto pages, each with the sheet's title at the top and its place in the log at the foot."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from reports import style
from reports.bands import Band, gap, stack, text_band
from reports.pen import Pen
from reports.sheet import Paper, Provenance
from reports.style import MARGIN
from reports.text.fallback import body_font
from reports.text.wrapping import fit

_FOOT_HEIGHT = 24
_SECTION_GAP = 16

# ReportLab's fonts are shared by the whole process, and each reads its file through a single cursor while a document
# is saved. Drawing holds the GIL anyway, so taking turns costs no throughput.
_REPORTLAB = threading.Lock()


@dataclass(frozen=True)
class Page:
    width: float
    height: float

    @classmethod
    def portrait(cls, paper: Paper) -> "Page":
        return cls(*{Paper.A4: A4, Paper.LETTER: LETTER}[paper])

    def turned(self) -> "Page":
        return Page(self.height, self.width)

    @property
    def right(self) -> float:
        return self.width - MARGIN

    @property
    def text_width(self) -> float:
        return self.width - 2 * MARGIN


@dataclass(frozen=True)
class Masthead:
    title: str
    heading: str
    subtitle: str


@dataclass(frozen=True)
class Section:
    header: Band  # repeated on every page that the rows reach
    rows: Sequence[Band]


def render_pages(
    page: Page, masthead: Masthead, sections: Sequence[Section], legend: Sequence[Band], provenance: Provenance
) -> bytes:
    """The legend is on every page, since pages are pinned up apart. One too long for that follows the last row."""
    head, key = _head(masthead, page), stack([gap(10), *legend])
    if key.height > page.height / 5:
        sections, key = [*sections, Section(gap(0), legend)], gap(0)
    bodies = _paginate(sections, room=page.height - 2 * MARGIN - head.height - key.height - _FOOT_HEIGHT)

    with _REPORTLAB:
        pen = Pen(_canvas(page, masthead), page.height)
        for number, body in enumerate(bodies, start=1):
            with pen.page():
                stack([head, *body, key]).draw(pen, MARGIN)
                _draw_foot(pen, page, provenance, f"Page {number} of {len(bodies)}")
        return pen.finish()


def _paginate(sections: Sequence[Section], room: float) -> list[list[Band]]:
    """A section shares a page with the one before only if all of it fits there."""
    pages: list[list[Band]] = []
    left = 0.0
    for section in sections:
        whole = stack([gap(_SECTION_GAP), section.header, *section.rows])
        if whole.height <= left:
            pages[-1].append(whole)
            left -= whole.height
            continue
        for index, row in enumerate(section.rows):
            if index == 0 or row.height > left:
                pages.append([section.header])
                left = room - section.header.height
            pages[-1].append(row)
            left -= row.height
    return pages


def _canvas(page: Page, masthead: Masthead) -> Canvas:
    # Left to itself, the canvas would also refer to Helvetica, which is not embedded.
    font = body_font(bold=False).embedded_name
    size = (page.width, page.height)
    canvas = Canvas(BytesIO(), size, invariant=1, pageCompression=1, initialFontName=font)  # type: ignore[arg-type]
    canvas.setTitle(f"{masthead.title} · {masthead.heading}".encode(errors="replace").decode())
    canvas.setSubject(masthead.subtitle.encode(errors="replace").decode())
    canvas.setAuthor("")
    canvas.setCreator("Warledger")
    return canvas


def _head(masthead: Masthead, page: Page) -> Band:
    return stack(
        [
            text_band(fit(masthead.title, style.TITLE, page.text_width, height=60)),
            text_band(fit(masthead.heading, style.HEADING, page.text_width, height=30)),
            text_band(fit(masthead.subtitle, style.SUBTITLE, page.text_width, height=30)),
            gap(8),
        ]
    )


def _draw_foot(pen: Pen, page: Page, provenance: Provenance, page_number: str) -> None:
    baseline = page.height - MARGIN
    upper = baseline - style.FINE_PRINT.leading
    time = provenance.recorded_at.astimezone(UTC)
    pen.write(f"As of log entry {provenance.seq}, {time:%Y-%m-%d %H:%M:%S} UTC", style.FINE_PRINT, MARGIN, upper)
    pen.write(f"Head hash {provenance.head}", style.FINE_PRINT, MARGIN, baseline)
    pen.write_right(page_number, style.DETAIL, page.right, baseline)
