"""One page of a bracket: a column for each round, with lines that lead each winner to their next bout."""

from dataclasses import dataclass
from itertools import pairwise

from reports import style
from reports.bracket_view import Bout, BracketRound, Seat
from reports.drawing.box import Align, Box
from reports.drawing.pen import Pen
from reports.style import TextStyle
from reports.text.units import as_unit
from reports.text.wrapping import widest

_CHAMPION = TextStyle(14, bold=True)

_HEADINGS_HEIGHT = 32
_WIDEST_ROUND = 300
_TALLEST_BOUT = 64
_NOTE_HEIGHT = 10
_WIDEST_SEED = 24
_WIDEST_FIGURES = 48


@dataclass(frozen=True)
class Tree:
    """Rounds that narrow to a single bout."""

    rounds: tuple[BracketRound, ...]
    from_pages: range  # whose winners start here, from top to bottom; empty in the first rounds
    to_page: int | None  # where the winner goes on; None if they are the champion
    champion: str


def draw_tree(pen: Pen, tree: Tree, box: Box) -> None:
    spare = max(0, box.width - len(tree.rounds) * (_WIDEST_ROUND + style.COLUMN_GAP))
    columns = box.inset(spare / 2).equal_columns(len(tree.rounds), gap=style.COLUMN_GAP)
    pitch = (box.height - _HEADINGS_HEIGHT) / len(tree.rounds[0].bouts)
    note_height = min(_NOTE_HEIGHT, pitch / 4)
    bout_height = min(_TALLEST_BOUT, pitch - note_height - 1)

    places: list[list[Box]] = []
    for each, column in zip(tree.rounds, columns, strict=True):
        headings, body = column.rows(_HEADINGS_HEIGHT, None)
        _draw_headings(pen, each, headings)
        shares = body.equal_rows(len(each.bouts))
        places.append([Box.around((at.centre, at.middle + note_height / 2), at.width, bout_height) for at in shares])
        for bout, place in zip(each.bouts, places[-1], strict=True):
            pen.write_in(
                bout.note, style.FINE_PRINT, Box(place.left, place.top - note_height, place.width, note_height)
            )
            _draw_bout(pen, bout, place, each)

    for earlier, later in pairwise(places):
        for index, place in enumerate(earlier):
            _draw_link(pen, place, later[index // 2])
    _draw_outcome(pen, tree, places[-1][0])
    if tree.from_pages:
        _draw_origin(pen, tree.from_pages, columns[-1].rows(_HEADINGS_HEIGHT, style.DETAIL.leading + 1)[1])


def _draw_headings(pen: Pen, bracket_round: BracketRound, box: Box) -> None:
    heading, scenario, below = box.rows(15, 13, None)
    pen.write_in(bracket_round.heading, style.STRONG_FIGURE, heading)
    pen.write_in(bracket_round.scenario, style.SMALL, scenario)
    pen.rule(style.HEAVY_RULE, box.left, box.right, below.top + 1)


def _draw_bout(pen: Pen, bout: Bout, box: Box, bracket_round: BracketRound) -> None:
    # Seeds are measured over the whole round, so that the names line up.
    seeds = (seat.seed for each in bracket_round.bouts for seat in (each.first, each.second))
    seed_width = min(widest(seeds, style.SMALL) + 1, _WIDEST_SEED)
    for seat, place in zip((bout.first, bout.second), box.equal_rows(2), strict=True):
        _draw_seat(pen, seat, place, seed_width)
    pen.rule(style.HAIRLINE, box.left, box.right, box.middle)
    pen.outline(style.THIN_RULE, box)


def _draw_seat(pen: Pen, seat: Seat, box: Box, seed_width: float) -> None:
    """A winner is bold on a tint, as in the standings."""
    if seat.won:
        pen.shade(style.TINT, box)
    figures_style = style.STRONG_SMALL if seat.won else style.SMALL
    figures_width = min(widest([seat.figures], figures_style) + 1, _WIDEST_FIGURES)
    seed, name, figures = box.inset(3, 0.5).columns(seed_width, None, figures_width, gap=4)
    pen.write_in(seat.seed, style.SMALL, seed, Align.RIGHT)
    _draw_name(pen, seat.name, style.STRONG_FIGURE if seat.won else style.FIGURE, name)
    pen.write_in(seat.figures, figures_style, figures, Align.RIGHT)


def _draw_name(pen: Pen, name: str, name_style: TextStyle, box: Box, align: Align = Align.LEFT) -> None:
    if name:
        pen.write_in(as_unit(name), name_style, box, align)
    else:
        pen.rule(style.WRITING_LINE, box.left, box.right, box.bottom - box.height / 6)


def _draw_link(pen: Pen, earlier: Box, later: Box) -> None:
    x = (earlier.right + later.left) / 2
    corners = [(earlier.right, earlier.middle), (x, earlier.middle), (x, later.middle), (later.left, later.middle)]
    pen.line(style.THIN_RULE, corners)


def _draw_outcome(pen: Pen, tree: Tree, last_bout: Box) -> None:
    """It hangs under the last bout, where there is always room, rather than narrow every column to stand beside it."""
    box = Box(last_bout.left, last_bout.bottom + 14, last_bout.width, 54)
    pen.line(style.THIN_RULE, [(box.centre, last_bout.bottom), (box.centre, box.top)])
    label, name = box.inset(6, 3).rows(12, None)
    if tree.to_page:
        pen.write_in(f"The winner goes on to page {tree.to_page}", style.DETAIL, label, Align.CENTRE)
    else:
        pen.outline(style.HEAVY_RULE, box)
        pen.write_in("Champion", style.COLUMN_HEADING, label, Align.CENTRE)
        _draw_name(pen, tree.champion, _CHAMPION, name, Align.CENTRE)


def _draw_origin(pen: Pen, pages: range, box: Box) -> None:
    between = "and" if len(pages) == 2 else "to"
    pen.write_in(f"Here meet the winners of pages {pages[0]} {between} {pages[-1]}", style.DETAIL, box)
