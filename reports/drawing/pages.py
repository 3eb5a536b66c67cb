"""Deals bands onto pages, each with the sheet's title at the top and its place in the log at the foot."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC
from functools import partial

from reports import style
from reports.drawing.bands import Band, gap, stack, text_band
from reports.drawing.document import Page, render_document
from reports.drawing.pen import Pen
from reports.sheet import Provenance
from reports.style import MARGIN
from reports.text.wrapping import fit

_FOOT_HEIGHT = 24
_SECTION_GAP = 16


@dataclass(frozen=True)
class Masthead:
    title: str
    heading: str
    subtitle: str


@dataclass(frozen=True)
class Section:
    """It shares a page with the section before only if all of it fits there, or if it `runs_on`."""

    header: Band  # repeated on every page that the rows reach
    rows: Sequence[Band]
    runs_on: bool = False


class Frame:
    """What surrounds the sections on every page.

    That includes the legend, since pages are pinned up apart. One too long for that follows the last row.
    """

    def __init__(
        self, page: Page, masthead: Masthead, provenance: Provenance | None, legend: Sequence[Band] = ()
    ) -> None:
        self._page = page
        self._masthead = masthead
        self._provenance = provenance
        self._head = _head(masthead, page)
        self._key = stack([gap(10), *legend])
        self._appendix: list[Section] = []
        if self._key.height > page.height / 5:
            self._key, self._appendix = gap(0), [Section(gap(0), legend)]

    @property
    def room(self) -> float:
        """The height that a page has for sections."""
        return self._page.inside_margins.height - self._head.height - self._key.height - _FOOT_HEIGHT

    def render(self, sections: Sequence[Section]) -> bytes:
        bodies = _paginate([*sections, *self._appendix], self.room) or [[]]
        drawings = (
            partial(self._draw_page, body, f"Page {number} of {len(bodies)}")
            for number, body in enumerate(bodies, start=1)
        )
        title = f"{self._masthead.title} · {self._masthead.heading}"
        return render_document(self._page, title, self._masthead.subtitle, drawings)

    def _draw_page(self, body: Sequence[Band], page_number: str, pen: Pen) -> None:
        stack([self._head, *body, self._key]).draw(pen, MARGIN)
        _draw_foot(pen, self._page, self._provenance, page_number)


def _paginate(sections: Sequence[Section], room: float) -> list[list[Band]]:
    """Sections with no rows are left out, header and all."""
    pages: list[list[Band]] = []
    left = 0.0
    for section in sections:
        if not section.rows:
            continue
        opening = stack([gap(_SECTION_GAP), section.header])
        together = section.rows[:1] if section.runs_on else section.rows
        if opening.height + stack(together).height <= left:
            pages[-1].append(opening)
            left -= opening.height
        else:
            left = 0
        for row in section.rows:
            if not pages or row.height > left:
                pages.append([section.header])
                left = room - section.header.height
            pages[-1].append(row)
            left -= row.height
    return pages


def _head(masthead: Masthead, page: Page) -> Band:
    return stack(
        [
            text_band(fit(masthead.title, style.TITLE, page.text_width, height=60)),
            text_band(fit(masthead.heading, style.HEADING, page.text_width, height=30)),
            text_band(fit(masthead.subtitle, style.SUBTITLE, page.text_width, height=30)),
            gap(8),
        ]
    )


def _draw_foot(pen: Pen, page: Page, provenance: Provenance | None, page_number: str) -> None:
    baseline = page.height - MARGIN
    upper = baseline - style.FINE_PRINT.leading
    if provenance:
        time = provenance.recorded_at.astimezone(UTC)
        moment = f"As of log entry {provenance.seq}, {time:%Y-%m-%d %H:%M:%S} UTC"
        key = f" · Receipt key {provenance.key}" if provenance.key else ""
        pen.write(moment + key, style.FINE_PRINT, MARGIN, upper)
        pen.write(f"Head hash {provenance.head}", style.FINE_PRINT, MARGIN, baseline)
    pen.write_right(page_number, style.DETAIL, page.right, baseline)
