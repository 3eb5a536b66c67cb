"""Tables as finished text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class TextRow:
    cells: tuple[str, ...]  # one for each of the table's headings
    flagged: bool = False  # emphasised, as when its figures differ


@dataclass(frozen=True)
class TextTable:
    headings: tuple[str, ...]
    rows: tuple[TextRow, ...]
    to_fill_in: bool = False  # by hand, so it is ruled as boxes


@dataclass(frozen=True)
class Exhibit:
    """A table under a caption, such as one player's units and what became of each."""

    title: str
    subtitle: str  # such as "8 units, 244 PV, of a 310 PV force"
    table: TextTable
    is_roster: bool = False  # one side's units, narrow enough to stand beside the other's


def are_figures(cells: Sequence[str]) -> bool:
    """Whether a column is one to align right."""
    return any(cells) and all(re.fullmatch(r"[+−]?[\d.]*|–|\d+ of \d+", cell) for cell in cells)
