"""Deals bands onto pages, each with the sheet's title at the top and its place in the log at the foot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from reports import style
from reports.drawing.bands import Band, gap, stack, text_band
from reports.drawing.document import Page, render_document
from reports.drawing.pen import Pen
from reports.sheet import Provenance
from reports.style import MARGIN, TextStyle
from reports.text.units import as_unit
from reports.text.wrapping import fit, width_of

_FOOT_HEIGHT = 24
_SECTION_GAP = 16
_FEW_ROWS = 5
_LAST_ROWS = 4  # of a section stay together, so that no page has only one

Drawing = Callable[[Pen], None]
Cover = tuple[Page, Callable[[str, Pen], None]]  # a first page with no frame, which is given its number to print


@dataclass(frozen=True)
class Masthead:
    title: str
    heading: str
    subtitle: str
    title_style: TextStyle = style.TITLE


@dataclass(frozen=True)
class Section:
    """It shares a page with the section before only if all of it fits there, or if it is long and `runs_on`."""

    header: Band  # repeated on every page that the rows reach
    rows: Sequence[Band]
    runs_on: bool = False


class Frame:
    """What surrounds the sections on every page.

    That includes the legend, since pages are pinned up apart. One too long for that follows the last row.
    """

    def __init__(
        self,
        page: Page,
        masthead: Masthead,
        provenance: Provenance | None,
        legend: Sequence[Band] = (),
        *,
        on_any_paper: bool = False,
    ) -> None:
        self._page = page
        self._used = page.on_any_paper() if on_any_paper else page
        self._masthead = masthead
        self._provenance = provenance
        self._head = _head(masthead, provenance.occasion if provenance else "", self._used)
        self._key = stack([gap(10), *legend])
        self._appendix: list[Section] = []
        if self._key.height > self._used.height / 5:
            self._key, self._appendix = gap(0), [Section(gap(0), legend)]

    @property
    def room(self) -> float:
        """The height that a page has for sections."""
        return self._used.inside_margins.height - self._head.height - self._key.height - _FOOT_HEIGHT

    def render(self, sections: Sequence[Section], cover: Cover | None = None) -> bytes:
        title = f"{self._masthead.title} · {self._masthead.heading}"
        return render_document(
            cover[0] if cover else self._page, title, self._masthead.subtitle, self.pages(sections, cover)
        )

    def pages(self, sections: Sequence[Section], cover: Cover | None = None) -> list[Drawing]:
        bodies = _paginate([*sections, *self._appendix], self.room) or [[]]
        pages: list[Callable[[str, Pen], None]] = [cover[1]] if cover else []
        pages += [partial(self._draw_page, body) for body in bodies]
        return [partial(draw, f"Page {number} of {len(pages)}") for number, draw in enumerate(pages, start=1)]

    def _draw_page(self, body: Sequence[Band], page_number: str, pen: Pen) -> None:
        pen.resize(self._page.width, self._page.height)
        stack([self._head, *body, self._key]).draw(pen, MARGIN)
        _draw_foot(pen, self._page, self._provenance, page_number)


def ending_with(closing: Section, sections: Sequence[Section], room: float) -> list[Section]:
    """So that it is not alone on a page, `closing` takes the row before it along."""
    if not (sections and closing.rows):
        return [*sections, closing]
    *earlier, last = sections
    ending = stack([last.rows[-1], gap(_SECTION_GAP), closing.header, *closing.rows])
    if last.header.height + ending.height > room:
        return [*sections, closing]
    return [*earlier, replace(last, rows=[*last.rows[:-1], ending])]


def _paginate(sections: Sequence[Section], room: float) -> list[list[Band]]:
    """Sections with no rows are left out, header and all."""
    pages: list[list[Band]] = []
    left = 0.0
    for section in sections:
        if not section.rows:
            continue
        opening = stack([gap(_SECTION_GAP), section.header])
        together = section.rows[:1] if section.runs_on and len(section.rows) > _FEW_ROWS else section.rows
        if opening.height + stack(together).height <= left:
            pages[-1].append(opening)
            left -= opening.height
        else:
            left = 0
        last_few = len(section.rows) - _LAST_ROWS if len(section.rows) >= 2 * _LAST_ROWS else None
        for number, row in enumerate(section.rows):
            ending = stack(section.rows[number:]).height if number == last_few else 0
            if not pages or row.height > left or left < ending <= room / 3:
                pages.append([section.header])
                left = room - section.header.height
            pages[-1].append(row)
            left -= row.height
    return pages


def _head(masthead: Masthead, occasion: str, page: Page) -> Band:
    subtitles = list(filter(None, [occasion, masthead.subtitle]))
    if width_of(together := " · ".join(subtitles), style.SUBTITLE) <= page.text_width:
        subtitles = [together]
    return stack(
        [
            text_band(fit(as_unit(masthead.title), masthead.title_style, page.text_width, height=60)),
            text_band(fit(masthead.heading, style.HEADING, page.text_width, height=30)),
            *(text_band(fit(each, style.SUBTITLE, page.text_width, height=30 / len(subtitles))) for each in subtitles),
            gap(8),
        ]
    )


def provenance_lines(provenance: Provenance) -> tuple[str, str]:
    moment = f"As of log entry {provenance.seq}, {provenance.recorded_at:%Y-%m-%d %H:%M:%S %Z}"
    key = f" · Receipt key {provenance.key}" if provenance.key else ""
    return moment + key, f"Head hash {provenance.head}"


def _draw_foot(pen: Pen, page: Page, provenance: Provenance | None, page_number: str) -> None:
    baseline = page.height - MARGIN
    upper = baseline - style.FINE_PRINT.leading
    if provenance:
        moment, head = provenance_lines(provenance)
        pen.write(moment, style.FINE_PRINT, MARGIN, upper)
        pen.write(head, style.FINE_PRINT, MARGIN, baseline)
    pen.write_right(page_number, style.DETAIL, page.right, baseline)
