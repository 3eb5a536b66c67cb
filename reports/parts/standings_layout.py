"""Decides which way up the standings are printed and where each column goes."""

from collections.abc import Sequence
from dataclasses import dataclass

from reports import style
from reports.drawing.document import Page
from reports.parts.standings_columns import FigureColumn, RoundColumn, round_columns
from reports.sheet import Paper
from reports.standings_view import StandingsSheet
from reports.style import MARGIN
from reports.text.units import as_unit
from reports.text.wrapping import widest

AnyColumn = FigureColumn | RoundColumn

RANK_HEADING, NAME_HEADING = "#", "Player"

_AFTER_RANK = 9
_AFTER_NAME = 6
_BEFORE_ROUNDS = 6
_NARROWEST_NAME = 100
_NAMES_SHARE = 1 / 3  # of the page's width, at most
_MOST_AIR = 18  # added to a column when there is room; more would lose the eye on its way along a row


@dataclass(frozen=True)
class Block:
    """Ranks and names, with as many columns as fit beside them."""

    rank_right: float
    name_left: float
    name_width: float
    columns: tuple[tuple[AnyColumn, float], ...]  # each with the x of its centre
    right: float
    least_width: float  # of the columns, on the narrower paper


def lay_out(sheet: StandingsSheet, paper: Paper) -> tuple[Page, list[Block]]:
    """Portrait if every column fits; otherwise landscape, with further blocks for the rounds that still do not.

    That and the width of the names are the same on any paper. A wider one only has more air between its columns.
    """
    columns: list[AnyColumn] = [FigureColumn(sheet, index) for index in range(len(sheet.columns))]
    columns += round_columns(sheet)
    rank_right = MARGIN + widest([RANK_HEADING, *(line.rank for line in sheet.lines)], style.HEADING)
    longest_name = max(
        widest((as_unit(line.name) for line in sheet.lines), style.NAME),
        widest((line.allegiance for line in sheet.lines), style.FINE_PRINT),
    )

    def room(page: Page) -> float:
        return page.on_any_paper().right - rank_right - _AFTER_RANK - _AFTER_NAME - _BEFORE_ROUNDS

    page = Page.portrait(paper)
    if _width(columns) <= room(page) - _NARROWEST_NAME:
        groups = [columns]
    else:
        page = page.turned()
        groups = _split_evenly(columns, room(page) - _NARROWEST_NAME)
    # One width for all blocks, so that a name looks the same wherever it is.
    widest_name = min(page.on_any_paper().text_width * _NAMES_SHARE, room(page) - max(map(_width, groups)))
    name_width = max(_NARROWEST_NAME, min(longest_name + 1, widest_name))
    return page, [_place(group, rank_right, name_width, room(page), page) for group in groups]


def _place(columns: Sequence[AnyColumn], rank_right: float, name_width: float, room: float, page: Page) -> Block:
    """Spare room goes between the columns, and what is left of it to the names."""
    air = min((room - name_width - _width(columns)) / max(len(columns), 1), _MOST_AIR)
    name_left = rank_right + _AFTER_RANK
    name_width = room - _width(columns) - air * len(columns)
    air += (page.width - page.on_any_paper().width) / max(len(columns), 1)
    x = name_left + name_width + _AFTER_NAME
    placed = []
    for column in columns:
        offset = _BEFORE_ROUNDS if isinstance(column, RoundColumn) else 0
        placed.append((column, x + offset + (column.width + air) / 2))
        x += column.width + air
    return Block(rank_right, name_left, name_width, tuple(placed), page.right, room - name_width)


def _split_evenly(columns: Sequence[AnyColumn], room: float) -> list[list[AnyColumn]]:
    """The fewest groups that fit, as alike in width as they can be, so that no round is left on its own."""
    fewest = _split(columns, room)
    limits = range(int(_width(columns) / len(fewest)), int(room))
    return next((groups for limit in limits if len(groups := _split(columns, limit)) == len(fewest)), fewest)


def _split(columns: Sequence[AnyColumn], room: float) -> list[list[AnyColumn]]:
    groups: list[list[AnyColumn]] = []
    for column in columns:
        if not groups or _width(groups[-1]) + column.width > room:
            groups.append([])
        groups[-1].append(column)
    return groups


def _width(columns: Sequence[AnyColumn]) -> float:
    return sum(column.width for column in columns)
