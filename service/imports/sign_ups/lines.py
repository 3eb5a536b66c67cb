"""Names one to a line, with no heading."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from service.imports.faults import unreadable
from service.imports.sign_ups.rows import Applicant, address_in
from service.imports.tables.rows import Sheet, SheetRow

_TITLE_LINES = 4  # two, and then the first two names
_NUMBER = re.compile(r"#?\d{1,4}[.)]?|[-*•]")
_NUMBERED = re.compile(r"\d{1,4} (?=\D)")
_COUNTED = r"(?:players?|people|entrants?|entries|attendees?|participants?|sign.?ups?|signed up|spots?|places?|count)"
_COUNT = re.compile(rf"\W*(?:\d+(?: ?(?:/|of) ?\d+)? {_COUNTED}\b(?-i:[^A-Z]*)|{_COUNTED}: ?[\d/ ]+)", re.IGNORECASE)
_ONE_NAME = re.compile(r'[^,;|]*(?:, [^,;|]+)?(?:, (?:[JS]n?r\.?|[IV]+))?|"[^"]+"')  # "Smith, John", "King, Jr."


def applicants_on(sheet: Sheet) -> Iterator[Applicant]:
    cells = [_telling_cells(row) for row in sheet.rows]
    lines = [" ".join(some).strip(",; ") for some in cells]
    # One odd line is an odd name. Where many lines are divided, they are columns.
    divided = sum(map(_is_divided, lines)) * 2 > len(lines)
    if divided or any(len(some) > 1 for some in cells):
        raise unreadable(
            "The sheet has several columns, or several names on a line, and no heading says which holds the names. "
            "Put one name on each line, or the heading Name above the names."
        )
    for row, line in zip(sheet.rows, lines, strict=True):
        yield Applicant(row, row.place, line, address=address_in(row.text))


def unnumbered(applicants: Sequence[Applicant]) -> list[Applicant]:
    """A bare number before a name counts the lines if it is 1, is one of a run, or most lines have one."""
    found = [_NUMBERED.match(applicant.name) for applicant in applicants]
    numbers = {0, *(int(number[0]) for number in found if number)}
    is_usual = sum(map(bool, found)) * 2 > max(len(found), 2)
    return [
        replace(applicant, name=applicant.name[number.end() :])
        if number and (is_usual or numbers & {int(number[0]) - 1, int(number[0]) + 1})
        else applicant
        for applicant, number in zip(applicants, found, strict=True)
    ]


def is_count(row: SheetRow) -> bool:
    """Such as "12 players", "12/16 places taken" or "Players: 12"."""
    return bool(_COUNT.fullmatch(row.text[:100]))


def titles_among(applicants: Sequence[Applicant]) -> int:
    """How many lines stand above number 1, in a list that is numbered from there on."""
    starts = [applicant.name[:2].replace(")", ".") for applicant in applicants[:_TITLE_LINES]]
    return next((position for position, pair in enumerate(pairwise(starts)) if pair == ("1.", "2.")), 0)


def _telling_cells(row: SheetRow) -> list[str]:
    """Less a number in front, and a cell that is only an address."""
    cells = row.filled[1:] if _NUMBER.fullmatch(row.filled[0]) else row.filled
    return [cell for cell in cells if cell.casefold() != address_in(cell)]


def _is_divided(line: str) -> bool:
    rest = line.casefold().replace(address_in(line), "").strip(",;| ") if address_in(line) else line
    return not _ONE_NAME.fullmatch(rest)
