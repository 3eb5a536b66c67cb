"""The two kinds of column to the right of a player's name. Both are measured from what they hold."""

from reports import style
from reports.drawing.box import Box
from reports.drawing.pen import Pen
from reports.standings_view import RoundCell, StandingsLine, StandingsSheet
from reports.style import TextStyle
from reports.text.wrapping import widest, width_of

_FIGURE_PADDING = 4  # on each side of a cell
_ROUND_PADDING = 3
_SPACE = 2.5  # between the parts of a round's result
_TINT_HEIGHT = 20


class FigureColumn:
    """Figures set flush right. The one that puts a player above the next is bold and underlined."""

    def __init__(self, sheet: StandingsSheet, index: int) -> None:
        self._index = index
        self._heading = sheet.columns[index].heading
        figures = widest((line.figures[index] for line in sheet.lines), style.STRONG_FIGURE)
        self._inner = max(figures, width_of(self._heading, style.COLUMN_HEADING))
        self.width = self._inner + 2 * _FIGURE_PADDING

    def draw_heading(self, pen: Pen, centre: float, baseline: float) -> None:
        pen.write_right(self._heading, style.COLUMN_HEADING, centre + self._inner / 2, baseline)

    def draw_cell(self, pen: Pen, line: StandingsLine, centre: float, middle: float) -> None:
        figure, right = line.figures[self._index], centre + self._inner / 2
        baseline = style.NAME.baseline(middle)
        if line.separated_by == self._index:
            pen.write_right(figure, style.STRONG_FIGURE, right, baseline)
            pen.rule(style.UNDERLINE, right - width_of(figure, style.STRONG_FIGURE), right, baseline + 2.3)
        else:
            pen.write_right(figure, style.FIGURE, right, baseline)


class RoundColumn:
    """Result, opponent and marks, above the round's figures. Wins are bold on a tint, to be seen from a step away."""

    def __init__(self, index: int, heading: str, width: float) -> None:
        self._index = index
        self._heading = heading
        self.width = width

    def draw_heading(self, pen: Pen, centre: float, baseline: float) -> None:
        pen.write_centred(self._heading, style.COLUMN_HEADING, centre, baseline)

    def draw_cell(self, pen: Pen, line: StandingsLine, centre: float, middle: float) -> None:
        cell = line.rounds[self._index]
        if cell is None:
            pen.write_centred("–", style.SMALL, centre, style.SMALL.baseline(middle))
            return
        if cell.won:
            pen.shade(style.TINT, Box.around((centre, middle), self.width - 2, _TINT_HEIGHT))
        baseline = middle - 1 if cell.figures else style.DETAIL.baseline(middle)
        draw_result(pen, cell, centre - result_width(cell) / 2, baseline)
        pen.write_centred(cell.figures, style.FINE_PRINT, centre, middle + 7.3)


def round_columns(sheet: StandingsSheet) -> list[RoundColumn]:
    """Alike in width, so that the rounds read as a grid. A long result widens only its own round, or one mark could
    turn the whole sheet on its side."""
    headings = sheet.round_headings[: sheet.rounds_in_columns]
    rounds = [[cell for line in sheet.lines if (cell := line.rounds[index])] for index in range(len(headings))]
    usual = max(
        widest(headings, style.COLUMN_HEADING),
        widest((cell.figures for cells in rounds for cell in cells), style.FINE_PRINT),
    )
    return [
        RoundColumn(index, heading, 2 * _ROUND_PADDING + max([usual, *map(result_width, rounds[index])]))
        for index, heading in enumerate(headings)
    ]


def _result(cell: RoundCell) -> list[tuple[str, TextStyle]]:
    parts = (
        (cell.result, style.STRONG_DETAIL if cell.won else style.DETAIL),
        (cell.opponent, style.DETAIL),
        (cell.marks, style.MARK),
    )
    return [part for part in parts if part[0]]


def draw_result(pen: Pen, cell: RoundCell, x: float, baseline: float) -> None:
    for text, text_style in _result(cell):
        x = pen.write(text, text_style, x, baseline) + _SPACE


def result_width(cell: RoundCell) -> float:
    return sum(width_of(*part) + _SPACE for part in _result(cell)) - _SPACE
