"""CSV that Excel opens correctly."""

import csv
import io
from collections.abc import Sequence
from enum import StrEnum

from service.domain.words import figure
from service.presenters.presenter import Cell


class Dialect(StrEnum):
    COMMA = "comma"
    SEMICOLON = "semicolon"


def as_csv(table: Sequence[Sequence[Cell]], dialect: Dialect) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="," if dialect is Dialect.COMMA else ";")
    writer.writerows([_written(cell, dialect) for cell in cells] for cells in table)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes the machine's legacy code page


def _written(cell: Cell, dialect: Dialect) -> str:
    if cell is None:
        return ""
    if isinstance(cell, str):
        return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell  # text, never a formula
    return figure(cell) if dialect is Dialect.COMMA else figure(cell).replace(".", ",")
