"""A long list in columns, to be searched from a step away: even pages, each with its range of letters."""

from collections.abc import Callable, Sequence
from math import ceil

from reports import style
from reports.drawing.bands import Band, beside, gap, stack
from reports.drawing.box import Box
from reports.drawing.pages import Section
from reports.drawing.pen import Pen
from reports.style import TextStyle
from reports.text.ranges import letter_range

_TITLE_HEIGHT = 20
_LETTERS = TextStyle(16, bold=True)

Rows = Callable[[Box], tuple[Band, Sequence[Band]]]  # for a column: its headings, and every row as it would be there


def listing(
    title: str, rows: Rows, span: Box, room: float, *, across: int = 1, keys: Sequence[str] = ()
) -> list[Section]:
    """A section for each page. `keys` are what the rows are sorted by, if by name."""
    columns = [rows(place) for place in span.equal_columns(across, gap=style.COLUMN_GAP)]
    header, bands = columns[0]
    shares = _even_shares([band.height for band in bands], room - _TITLE_HEIGHT - header.height, across)
    pages = [shares[start : start + across] for start in range(0, len(shares), across)]
    sections = []
    for page in pages:
        letters = letter_range(keys, page[0].start, page[-1].stop - 1) if keys else ""
        filled = [
            stack([head, *each[share.start : share.stop]]) for (head, each), share in zip(columns, page, strict=False)
        ]
        sections.append(Section(gap(0), [stack([_title(title, letters, span), beside(filled)])]))
    return sections


def _even_shares(heights: Sequence[float], room: float, across: int) -> list[range]:
    """On the fewest pages, in columns as short as those allow."""
    columns = ceil(len(_shares(heights, room)) / across) * across
    lowest = int(sum(heights) / max(columns, 1))
    fitting = (shares for limit in range(lowest, int(room), 2) if len(shares := _shares(heights, limit)) <= columns)
    return next(fitting, None) or _shares(heights, room)


def _shares(heights: Sequence[float], room: float) -> list[range]:
    shares: list[range] = []
    left = 0.0
    for number, height in enumerate(heights):
        if not shares or height > left:
            shares.append(range(number, number))
            left = room
        shares[-1] = range(shares[-1].start, number + 1)
        left -= height
    return shares


def _title(title: str, letters: str, span: Box) -> Band:
    def draw(pen: Pen, top: float) -> None:
        pen.write_in(title, style.HEADING, Box(span.left, top + 2, span.width / 2, _TITLE_HEIGHT - 2))
        pen.write_right(letters, _LETTERS, span.right, top + _TITLE_HEIGHT - 5)

    return Band(_TITLE_HEIGHT, draw)
