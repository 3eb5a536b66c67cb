"""Which columns of a spreadsheet say how many units a row stands for, and what they cost together."""

import re
from dataclasses import dataclass
from itertools import accumulate, pairwise

from service.games.odyssey import values
from service.games.odyssey.lists.draft import Draft, DraftLine
from service.imports.faults import Misread, quoted
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import HeadedTable

_TIMES = re.compile(r"[x×] ?(\d{1,2})|(\d{1,2}) ?[x×]")  # in a column of notes, say
_HIGHEST_COUNT = 16  # of one unit in a force. Higher numbers are labels


@dataclass(frozen=True)
class Counting:
    table: HeadedTable
    quantity: int | None
    total: int | None

    @classmethod
    def of(cls, table: HeadedTable, units: list[SheetRow], name: int, pv: int | None) -> "Counting":
        total = next((at for each in ("total", "total_pv") if (at := table.column(each)) not in (None, pv)), None)
        prices, totals = (_figures(units, column) for column in (pv, total))
        if len(units) > 1 and totals == list(accumulate(price or 0 for price in prices)):
            total = None  # a running total
        quantity = table.column("quantity")
        for column in table.heading.columns.get("number", ()) if quantity is None else ():
            numbers = _figures(units, column)
            products = [(number or 1) * (price or 0) for number, price in zip(numbers, prices, strict=True)]
            if products == totals or (prices != totals and _counts(numbers, stands_first=column < name)):
                quantity = column
        return cls(table, quantity, total)

    def read(self, draft: Draft, line: DraftLine, row: SheetRow) -> None:
        line.total = None if self.total is None else figure(row.cell(self.total))
        known = {column for some in self.table.heading.columns.values() for column in some}
        unread = (cell for column, cell in enumerate(row.cells) if column not in known)
        if self.quantity is not None and not values.is_blank(cell := row.cell(self.quantity)):
            line.places["quantity"] = self.table.place(row, self.quantity)
            with draft.faults.at(line.places["quantity"]):
                line.quantity *= values.whole(cell.strip("xX× "))
        elif line.quantity == 1 and (times := next(filter(None, map(_TIMES.fullmatch, unread)), None)):
            line.quantity = int(times[1] or times[2])
        pv = line.stated.get("pv")
        if pv and line.total and line.total % pv == 0 and line.total > pv * line.quantity:
            detail = f"{quoted(line.total)} is {line.total // pv} times the PV. Say how many there are, under Quantity."
            draft.faults.add(self.table.place(row, self.total), detail)


def figure(cell: str) -> int | None:
    try:
        return values.whole(cell)
    except Misread:
        return None


def _figures(rows: list[SheetRow], column: int | None) -> list[int | None]:
    return [None if column is None else figure(row.cell(column).strip("xX× ")) for row in rows]


def _counts(cells: list[int | None], *, stands_first: bool) -> bool:
    """Under "Number" or "#" may stand quantities, or numbers that only label the rows."""
    numbers = [number for number in cells if number]
    if len(set(numbers)) == len(numbers) and max(numbers, default=0) > _HIGHEST_COUNT:
        return False
    steps = [later - earlier if later != 1 or earlier == 1 else None for earlier, later in pairwise(numbers)]
    runs_on = numbers[:1] == [1] and set(steps) <= {1, None} and steps.count(1) > steps.count(None)
    return not (runs_on and (stands_first or len(numbers) > 3))
