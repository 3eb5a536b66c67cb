"""A table whose columns are known by their headings."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from service.domain.words import listed
from service.imports.faults import Place, quoted, unreadable
from service.imports.tables.errors import is_error
from service.imports.tables.headings import ASIDE, Heading, Vocabulary, find_heading
from service.imports.tables.rows import Sheet, SheetRow, column_letter

_TOTAL_WORD = r"(?:sub-?)?totals?|(?:sum|summe|gesamt)(?=.*\d)"  # Sum alone is a name
_BESIDE_TOTAL = r"grand|force|list|army|lance|of|pv|pts|points?|values?|cost|units?|players?|entries|max|limit"
_TOTAL = re.compile(rf"\W*(?:(?:{_BESIDE_TOTAL}) )*(?:{_TOTAL_WORD})(?:[\W\d]|\b(?:{_BESIDE_TOTAL})\b)*", re.IGNORECASE)
_TOTAL_WITH_NOTE = re.compile(
    rf"\W*(?:(?:{_BESIDE_TOTAL}) )*(?:sub-?)?totals?(?:\W|\b(?:{_BESIDE_TOTAL})\b)+\d+(?:pv|pts)?\b", re.IGNORECASE
)


@dataclass(frozen=True)
class HeadedTable:
    heading: Heading
    above: Sequence[SheetRow]
    rows: Sequence[SheetRow]  # below the heading, less the fillers
    fillers: Sequence[SheetRow]
    other_sheets: Sequence[Sheet]

    def has(self, meaning: str) -> bool:
        return meaning in self.heading.columns

    def column(self, meaning: str, is_filled: Callable[[str], bool] = bool) -> int | None:
        """Two columns with one meaning are refused, unless they agree or one has no cell that `is_filled`."""
        columns = self.heading.columns.get(meaning, ())
        rows = [row for row in self.rows if not is_total(row)] if len(columns) > 1 else []
        contents = {tuple(row.cell(column) for row in rows): column for column in columns}
        used = [column for cells, column in contents.items() if any(map(is_filled, cells))]
        if len(used) > 1:
            both = listed(f"{column_letter(column)} ({self.heading.row.cell(column)})" for column in used)
            raise unreadable(
                f"Row {self.heading.row.number}: columns {both} mean the same, and differ. Rename all but one."
            )
        return next(iter([*used, *columns]), None)

    def place(self, row: SheetRow, column: int | None) -> Place:
        if column is None:
            return row.place
        return Place(f"Row {row.number}, column {column_letter(column)} ({self.heading.row.cell(column)})")

    def overflow(self, row: SheetRow) -> list[str]:
        """Cells past the end of the heading row, as a separator inside an unquoted cell makes."""
        return [cell for cell in row.cells[len(self.heading.row.cells) :] if cell]


def table_among(sheets: Sequence[Sheet], vocabulary: Vocabulary) -> HeadedTable | Sheet:
    """Where no row holds headings, the bare sheet."""
    headed = [(sheet, heading) for sheet in sheets if (heading := find_heading(sheet.rows, vocabulary))]
    # A sheet of notes may well say "Name" somewhere, which is no match for a row of headings.
    headed = [(sheet, heading) for sheet, heading in headed if len(heading.columns) > 1] or headed
    candidates = [sheet for sheet, _ in headed] or sheets
    if len(candidates) > 1:
        names = listed((quoted(sheet.name) for sheet in candidates), "or")
        raise unreadable(f"The table could be on the sheet {names}. Delete or hide the others.")
    if not headed:
        return sheets[0]
    sheet, heading = headed[0]
    below: list[SheetRow] = []
    fillers: list[SheetRow] = []
    for row in sheet.rows:
        if row.number > heading.row.number:
            (fillers if _is_filler(row, heading, vocabulary) else below).append(row)
    above = [row for row in sheet.rows if row.number < heading.row.number]
    return HeadedTable(heading, above, below, fillers, [other for other in sheets if other is not sheet])


def is_total(row: SheetRow) -> bool:
    """Up to its figure, its only words are such as "Total PV", so a unit called Total Eclipse is no total."""
    if len(row.text) >= 200:
        return False
    text = " ".join("0" if is_error(cell) else cell for cell in row.filled)
    return bool(_TOTAL.fullmatch(text) or _TOTAL_WITH_NOTE.match(ASIDE.sub("", text)))


def is_comment(row: SheetRow) -> bool:
    return len(row.filled) == 1 and row.filled[0].startswith(("# ", "//"))


def _is_filler(row: SheetRow, heading: Heading, vocabulary: Vocabulary) -> bool:
    """The headings again, as on a second page, or a row of dashes."""
    same = (vocabulary.meaning(row.cell(at)) == meaning for meaning, some in heading.columns.items() for at in some)
    return all(same) or not row.text.strip("-–—=_.: ")
