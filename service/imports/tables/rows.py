"""Cells as text, before it is known what they mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from service.imports import limits
from service.imports.faults import over_limit
from service.imports.text import tidy


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]  # none is empty
    name: str = ""


def rows_from(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows: list[Row] = []
    for number, cells in numbered:
        if not any(cells):
            continue
        row = Row(number, tuple(map(tidy, cells[: limits.COLUMNS])))
        if any(cells[limits.COLUMNS :]):
            raise over_limit(f"Row {number} has more than {limits.COLUMNS} columns. Delete those that are not needed.")
        if row.filled:
            rows.append(row)
        if len(rows) > limits.ROWS:
            raise over_limit(f"The file has more than {limits.ROWS:,} rows. Send only the list itself.")
    return rows


def column_letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)
