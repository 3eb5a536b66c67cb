"""Sign-up sheets, of which only the names are kept."""

import re
from collections.abc import Iterator

from marshmallow import ValidationError

from service.imports import limits
from service.imports.faults import Faults, Place, over_limit, quoted, require_size, unreadable
from service.imports.tables.errors import about_error, is_error
from service.imports.tables.headings import Vocabulary
from service.imports.tables.rows import Sheet
from service.imports.tables.table import Table, is_comment, is_total, read_table
from service.rules.fields import Name
from service.schemas.derived import request_field

_HEADINGS = Vocabulary(
    {
        "name": "name,names,player,players,player name,player's name,full name,your name,your full name,"
        "what is your name,participant,participant name,attendee,attendee name,entrant",
        "first": "first name,given name,forename",
        "last": "last name,surname,family name",
        # Never read: they tell the heading row from a title.
        "club": "club,team",
        "email": "email,email address",
        "faction": "faction,army",
        "time": "timestamp",
    },
    essential=("name", "first"),
)
_NAME = request_field(Name)
_BULLET = re.compile(r"(?:[0-9]{1,4}[.)]|[-*•]) ")
_UNUSED_LINE = re.compile(r"[0-9]{1,4}\.?|false", re.IGNORECASE)  # a form's row number, or its unticked box
_TITLE_ROWS = 5
_ADD_A_HEADING = "Put the heading Name or Player above the names."


def read_names(content: bytes) -> list[str]:
    require_size(content, limits.FILE_BYTES)
    table, faults, names = read_table(content, _HEADINGS), Faults(), []
    for place, name in _named_rows(table, faults) if isinstance(table, Table) else _plain_lines(table):
        if error := next(filter(is_error, name.split()), None):
            faults.add(place, about_error(error))
            continue
        try:
            names.append(_NAME.deserialize(name))
        except ValidationError:
            fault = f"{quoted(name)} is too long or not plain text" if name else "The name is missing"
            faults.add(place, f"{fault}. Give one of 1 to 200 characters, or delete the row.")
    faults.raise_any()
    if not names:
        raise unreadable("The sheet has no names. Put one player on each row below the heading.")
    if len(names) > limits.PLAYERS:
        raise over_limit(f"The sheet has more than {limits.PLAYERS:,} players. Send it in parts.")
    return names


def _named_rows(table: Table, faults: Faults) -> Iterator[tuple[Place, str]]:
    parts = ("first" if table.has("first") else "name", "last") if table.has("last") else ("name",)
    columns = [column for part in parts if (column := table.column(part)) is not None]
    if not columns:
        columns = list(table.heading.columns["first"][:1])
    if sum(len(row.filled) >= len(table.heading.row.filled) for row in table.above) > _TITLE_ROWS:
        raise unreadable(f"Row {table.heading.row.number} holds the headings, with names above it. Move it to the top.")
    for row in table.rows:
        name = " ".join(filter(None, map(row.cell, columns)))
        if is_total(row) or is_comment(row) or (not name and all(map(_is_unused, row.filled))):
            continue
        if table.overflow(row):
            faults.add(table.place(row), "It has more cells than there are headings. Put quotes round a cell's commas.")
        else:
            yield table.place(row, columns[0]), name


def _is_unused(cell: str) -> bool:
    return is_error(cell) or bool(_UNUSED_LINE.fullmatch(cell))


def _plain_lines(sheet: Sheet) -> Iterator[tuple[Place, str]]:
    rows = [row for row in sheet.rows if not (is_total(row) or is_comment(row))]
    lines = [row.filled[0].strip(",; ") for row in rows]
    # One "King, Jr." is a name. Where many lines are divided, they are columns.
    divided = sum("," in line or ";" in line or "|" in line for line in lines) * 2 > len(lines)
    if divided or any(len(row.filled) > 1 for row in rows) or any(line.startswith(("{", '["')) for line in lines):
        raise unreadable(f"The sheet has several columns, and no heading says which holds the names. {_ADD_A_HEADING}")
    for row, line in zip(rows, lines, strict=True):
        if re.search(r"\w@\w+\.\w", line[:300]):
            raise unreadable(f"Row {row.number}: {quoted(line)} holds an address, and names are public. Remove it.")
        name = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
        yield Place(f"Row {row.number}"), name[1:-1] if re.fullmatch(r'"[^"]+"', name) else name
