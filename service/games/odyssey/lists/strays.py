"""Units that stand outside a spreadsheet's table: beside it, or on another sheet. They refuse the list."""

import re

from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists import asides
from service.games.odyssey.lists.artillery import support_in
from service.games.odyssey.lists.draft import Draft
from service.games.odyssey.lists.figures import readings_of
from service.imports import limits
from service.imports.faults import Place, quoted
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import HeadedTable, is_comment

_PIECE = r"\b(?:thumper|sniper)s?\b"
_ARTILLERY = re.compile(rf"{_PIECE}|long tom|arrow iv|(?:artillery|off.?board)\D*[1-9]", re.IGNORECASE)
_COUNTED_ARTILLERY = re.compile(rf"{_PIECE}(?: artillery)?\W+x? ?[1-9]|\b[1-9] ?[x×]? {_PIECE}", re.IGNORECASE)
_SIDE_HEADING = re.compile(r"^$|artillery|off.?board|\boba\b|support", re.IGNORECASE)


def refuse_strays(draft: Draft, table: HeadedTable, catalogue: Catalogue) -> None:
    _beside_the_table(draft, table, catalogue)
    unread = limits.LIST_ROWS
    for sheet in table.other_sheets:
        place, unread = Place(f"Sheet {quoted(sheet.name)}"), unread - len(sheet.rows)
        units = (row for row in sheet.rows if unread < 0 or asides.looks_like_a_unit(row, catalogue, [draft.limit]))
        if row := next(units, None):
            draft.faults.add(
                place,
                f"It may hold units, from row {row.number} on: {quoted(row.text)}. Move them into the table, "
                "or delete or hide the sheet.",
            )
        draft.pass_over(place, "which has no table")


def _beside_the_table(draft: Draft, table: HeadedTable, catalogue: Catalogue) -> None:
    """A side table begins at a gap in the headings. A column of the table itself may well name a proxy or a role."""
    headings = table.heading.row
    known = {column for columns in table.heading.columns.values() for column in columns}
    known |= {column for column, cell in enumerate(headings.cells) if "role" in cell.casefold()}
    first = min(known)
    gap = next(at for at in range(first, limits.COLUMNS + 1) if _SIDE_HEADING.search(headings.cell(at)))
    for row in (headings, *table.rows):
        unread = {at: cell for at, cell in enumerate(row.cells) if cell and at not in known}
        if not unread or is_comment(row) or support_in(row.text):
            continue
        is_alone = len(unread) == len(row.filled)
        beside = SheetRow(row.number, tuple(cell for at, cell in unread.items() if is_alone or at >= gap))
        text = " ".join(unread.values())
        if _COUNTED_ARTILLERY.search(text) or (beside.cells and _names_a_unit(beside, catalogue)):
            draft.faults.add(row.place, f"{quoted(text)} names a unit outside the column of names. Move it there.")


def _names_a_unit(row: SheetRow, catalogue: Catalogue) -> bool:
    return (
        bool(_ARTILLERY.search(row.text[:300]))
        or any(asides.is_name_and_variant(cell) or catalogue.named(cell) for cell in row.filled[:10])
        or (len(row.filled) > 2 and readings_of(row)[0].is_full)
    )
