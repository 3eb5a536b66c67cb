"""The rows of a sheet that has headings: whose name each holds, of the several that it may give."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from service.domain.words import spelling
from service.imports.faults import Faults, quoted, unreadable
from service.imports.sign_ups.attendance import Statuses
from service.imports.sign_ups.clubs import club_columns, club_in
from service.imports.sign_ups.headings import ANYONE, ATTENDEE, GUEST, OWNERS
from service.imports.sign_ups.rows import Applicant, address_in
from service.imports.tables.errors import is_error
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import HeadedTable

_TITLE_ROWS = 5
_SEVERAL = re.compile(r"[,;&+/]| and ")
# The last two are what a ticket shop and a form's second row of headings put in a name's place.
_NO_ANSWER = frozenset({"-", "–", "—", "n/a", "null", "info requested", "open-ended response"})
_TICKS = frozenset({"yes", "no", "y", "n", "x", "true", "false"})


@dataclass(frozen=True)
class NameColumns:
    """One person's name, which a sheet may give whole, in parts, or both."""

    whole: int | None
    first: int | None
    last: int | None

    @classmethod
    def of(cls, table: HeadedTable, owner: str) -> "NameColumns":
        whole, first, last = (_used(table, f"{owner} {part}") for part in ("name", "first", "last"))
        given_names_alone = first is not None and last is None
        if given_names_alone and not any(_holds(_cell(row, whole), _cell(row, first)) for row in table.rows):
            return cls(None, first, whole)  # beside Vorname or Prénom, "Name" is the surname
        return cls(whole, first, last)

    @property
    def columns(self) -> list[int]:
        return [column for column in (self.first, self.whole, self.last) if column is not None]

    def name(self, row: SheetRow) -> str:
        whole, first, last = (_cell(row, column) for column in (self.whole, self.first, self.last))
        if whole and not (first and last):
            return whole if not last or _holds(whole, last) else f"{whole} {last}"
        return f"{first} {last}".strip()


def applicants_in(table: HeadedTable, faults: Faults) -> Iterator[Applicant]:
    if sum(len(row.filled) >= len(table.heading.row.filled) for row in table.above) > _TITLE_ROWS:
        raise unreadable(f"Row {table.heading.row.number} holds the headings, with names above it. Move it to the top.")
    people = {owner: person for owner in OWNERS if (person := NameColumns.of(table, owner)).columns}
    if people.keys() & {ATTENDEE, ANYONE}:
        people.pop(GUEST, None)  # whom the player brings. Beside a buyer alone, the guest is the player
    player, *buyers = list(people.values()) or [NameColumns(None, None, None)]
    if buyers and player.columns == [player.last] and buyers[0].last is None:  # "Name, Attendee surname"
        player = replace(buyers.pop(0), last=player.last)
    statuses = Statuses(table.heading.row, frozenset(column for person in people.values() for column in person.columns))
    emails = table.heading.columns.get(f"{GUEST if GUEST in people else ATTENDEE} email", ())
    clubs = club_columns(table)
    asks_for_several = any(re.search(r"(?i)\bare\b.*\bnames\b", table.heading.row.cell(at)) for at in player.columns)
    for row in table.rows:
        if table.overflow(row):
            faults.add(row.place, "It has more cells than there are headings. Put quotes round a cell's commas.")
            continue
        if asks_for_several and _SEVERAL.search(name := player.name(row)):
            faults.add(row.place, f"{quoted(name)} may be several names. Give each player a row.")
        yield Applicant(
            row,
            table.place(row, next(iter(player.columns), None)),
            player.name(row),
            club=next(filter(None, (club_in(row.cell(column)) for column in clubs)), None),
            buyer=next(filter(None, (buyer.name(row) for buyer in buyers)), ""),
            address=next(filter(None, map(address_in, (*map(row.cell, emails), *row.filled))), ""),
            absence=statuses.absence(row),
        )


def _used(table: HeadedTable, meaning: str) -> int | None:
    """A column of numbers or ticks beside a column of names holds no names, whatever its heading."""
    column = table.column(meaning, _may_be_a_name)
    if column is None or len(table.heading.row.filled) == 1:
        return column
    return column if any(_may_be_a_name(row.cell(column)) for row in table.rows) else None


def _may_be_a_name(cell: str) -> bool:
    return is_error(cell) or (any(map(str.isalpha, cell)) and cell.casefold() not in _TICKS)


def _cell(row: SheetRow, column: int | None) -> str:
    cell = "" if column is None else row.cell(column)
    return "" if cell.casefold() in _NO_ANSWER else cell


def _holds(name: str, part: str) -> bool:
    return bool(part) and f" {spelling(part)} " in f" {spelling(name).replace(',', ' ')} "
