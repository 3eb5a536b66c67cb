"""Which part of a file holds the players."""

import re
from collections.abc import Sequence

from service.imports.faults import quoted, unreadable
from service.imports.sign_ups.attendance import heads_the_absent
from service.imports.sign_ups.headings import SignUpHeadings
from service.imports.sign_ups.rows import CODE, without_bullet
from service.imports.tables.delimited import sheet_from_text
from service.imports.tables.rows import Sheet
from service.imports.tables.table import HeadedTable, table_among
from service.imports.tables.workbook import is_workbook, sheets_from_workbook
from service.imports.text import decoded

_HEADINGS = SignUpHeadings()
_PLAYERS = re.compile(r"player|entrant|attendee|participant|confirmed|sign.?up", re.IGNORECASE)


def players_table(content: bytes, encoding: str | None) -> tuple[HeadedTable | Sheet, Sequence[Sheet]]:
    """Also gives a workbook's other sheets, which are not read."""
    if not is_workbook(content):
        text = decoded(content, encoding)
        if CODE.match(text.lstrip()):
            raise unreadable("The file is HTML, XML or JSON. Export the sheet as CSV or XLSX, or paste the names.")
        return table_among([sheet_from_text(text, _HEADINGS)], _HEADINGS), ()
    sheets = sheets_from_workbook(content)
    absent = [sheet for sheet in sheets if heads_the_absent(sheet.name)]
    if len(absent) == len(sheets):
        absent = []
    table = table_among([sheet for sheet in sheets if sheet not in absent], _HEADINGS)
    others = table.other_sheets if isinstance(table, HeadedTable) else ()
    if rival := next(filter(_may_hold_players, others), None):
        raise unreadable(
            f"The sheet {quoted(rival.name)} may hold players too. Put them all on one sheet, or hide the others."
        )
    return table, [*absent, *others]


def _may_hold_players(sheet: Sheet) -> bool:
    """By its name, or because most of its rows have a few words with capitals, as a note or a menu has not."""
    names = sum(any(_is_like_a_name(without_bullet(cell)) for cell in row.filled[:2]) for row in sheet.rows)
    return bool(_PLAYERS.search(sheet.name)) or names * 2 > len(sheet.rows)


def _is_like_a_name(cell: str) -> bool:
    words = cell.split()
    return 1 < len(words) < 5 and words[0][0].isupper() and words[-1][0].isupper()
