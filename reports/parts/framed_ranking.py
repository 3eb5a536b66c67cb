"""The ranking under the honours: a small row for each player, with a footnote for whatever held one back."""

from collections.abc import Mapping, Sequence
from math import ceil

from reports import style
from reports.drawing.bands import Band, beside, gap, stack
from reports.drawing.box import Box
from reports.drawing.fitting import fit_display
from reports.drawing.ornaments import FINE_GOLD
from reports.drawing.pen import Pen
from reports.parts.framed import roman
from reports.standings_view import Column, StandingsLine
from reports.style import TextStyle
from reports.text.units import as_unit, joined
from reports.text.wrapping import Wrapped, widest, width_of

_FIGURE = TextStyle(7.5, grey=0.2)
_RANK = _FIGURE.strong()
_HEADING = TextStyle(6.5, bold=True, colour=style.GOLD)
_ALLEGIANCE = TextStyle(5.8, grey=style.MUTED)
_FAINT_RULE = style.RuleStyle(0.3, grey=0.8)
_FIGURES = 4  # the first so many columns: the later pages have them all
_TIGHT_ROW, _SHORTEST_ROW, _TALLEST_ROW = 15, 18, 26
_MOST_IN_ONE_COLUMN = 10
_SMALLEST_ALLEGIANCE = TextStyle(4.2)
_FOOTNOTE_MARKS = "*†‡§"


def as_many_as_fit(lines: Sequence[StandingsLine], room: float) -> Sequence[StandingsLine]:
    """Rows are made tight only if then nobody is left out."""
    return lines if ceil(len(lines) / 2) * _TIGHT_ROW <= room else lines[: 2 * max(0, int(room / _SHORTEST_ROW))]


def footnotes(lines: Sequence[StandingsLine]) -> str:
    return "  ".join(f"{mark} {setback.capitalize()}." for setback, mark in _marks(lines).items())


def ranking(lines: Sequence[StandingsLine], columns: Sequence[Column], span: Box, room: float) -> Band:
    if not lines:
        return gap(0)
    in_one = len(lines) <= min(_MOST_IN_ONE_COLUMN, room / _SHORTEST_ROW)
    places = [span.inset(75)] if in_one else span.equal_columns(2, gap=18)
    down = ceil(len(lines) / len(places))
    height, marks = min(_TALLEST_ROW, room / down), _marks(lines)
    headings = [column.heading for column in columns[:_FIGURES]]
    widths = [
        widest([heading, *(line.figures[at] for line in lines)], _FIGURE) + (12 if in_one else 6.5)
        for at, heading in enumerate(headings)
    ]
    shares = (lines[start : start + down] for start in range(0, len(lines), down))
    return beside(
        [
            stack([_header(headings, widths, place), *(_row(line, marks, widths, place, height) for line in share)])
            for share, place in zip(shares, places, strict=False)
        ]
    )


def _marks(lines: Sequence[StandingsLine]) -> dict[str, str]:
    setbacks = dict.fromkeys(setback for line in lines for setback in line.setbacks)
    return dict(zip(setbacks, _FOOTNOTE_MARKS, strict=False))


def _header(headings: Sequence[str], widths: Sequence[float], span: Box) -> Band:
    def draw(pen: Pen, top: float) -> None:
        for heading, place in zip(headings, span.columns(None, *widths)[1:], strict=True):
            pen.write_right(heading, _HEADING, place.right, top + 7)
        pen.rule(FINE_GOLD, span.left, span.right, top + 10)

    return Band(11, draw)


def _row(line: StandingsLine, marks: Mapping[str, str], widths: Sequence[float], span: Box, height: float) -> Band:
    rank, words, *places = span.columns(20, None, *widths)
    name_style = roman(min(13, height * 0.57))
    marked = f"{as_unit(line.name)} {''.join(marks[setback] for setback in line.setbacks)}".rstrip()
    name = fit_display(marked, name_style, words.width, name_style.leading)
    allegiance, usual = _allegiance(line, words.width), _ALLEGIANCE.scaled(name_style.size / 10.5)
    under = Wrapped((allegiance,), usual.scaled(min(1, words.width / (width_of(allegiance, usual) or 1))))

    def draw(pen: Pen, top: float) -> None:
        middle = top + height / 2
        pen.write_right(line.rank, _RANK, rank.right - 6, _FIGURE.baseline(middle))
        name_top = middle - name.height / 2 - (0.42 * under.height + 0.9 if allegiance else 0)
        pen.write_lines(name, words.left, name_top)
        pen.write_lines(under, words.left, name_top + name.height - 0.9)
        for figure, place in zip(line.figures, places, strict=False):
            pen.write_right(figure, _FIGURE, place.right, _FIGURE.baseline(middle))
        pen.rule(_FAINT_RULE, span.left, span.right, top + height)

    return Band(height, draw)


def _allegiance(line: StandingsLine, width: float) -> str:
    """The faction, and then the club, is left to the later pages if it would be too small to read."""
    choices = line.allegiance, joined(line.club)
    return next((text for text in choices if width_of(text, _SMALLEST_ALLEGIANCE) <= width), "")
