"""Cells as text, before it is known what they mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from service.imports import limits
from service.imports.faults import Place, over_limit
from service.imports.text import tidy


@dataclass(frozen=True)
class SheetRow:
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def place(self) -> Place:
        return Place(f"Row {self.number}")

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[SheetRow]  # none is empty
    name: str = ""


def rows_from(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[SheetRow]:
    rows: list[SheetRow] = []
    filled = 0
    for number, cells in numbered:
        if not any(cells):
            continue
        if any(cells[limits.COLUMNS :]):
            raise over_limit(f"Row {number} has more than {limits.COLUMNS} columns. Delete those that are not needed.")
        filled += len(cells) - cells.count("")
        if filled > limits.CELLS:
            raise over_limit(f"The file has more than {limits.CELLS:,} cells. Delete the columns that are not needed.")
        row = SheetRow(number, tuple(cell and _as_shown(cell) for cell in cells[: limits.COLUMNS]))
        if row.filled:
            rows.append(row)
        if len(rows) > limits.ROWS:
            raise over_limit(f"The file has more than {limits.ROWS:,} rows. Send only the list itself.")
    return rows


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Those that are not blank."""
    lines = text.rstrip().count("\n") + 1
    if lines > limits.LINES:
        raise over_limit(f"The file has more than {limits.LINES:,} lines. Send only the list itself.")
    return [(number, line) for number, line in enumerate(text.split("\n", lines), 1) if line.strip()]


def _as_shown(cell: str) -> str:
    """MegaMek and ticket shops write `="Pike"`, so that a spreadsheet takes it as text."""
    text = tidy(cell)
    return text[2:-1].replace('""', '"').strip() if text.startswith('="') and text.endswith('"') else text


def column_letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
