"""Finding the row that says what the columns are."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from service.imports.tables.rows import SheetRow
from service.imports.text import letters

T = TypeVar("T")

SEARCHED_ROWS = 40
SEARCHED_CHARACTERS = 30_000
LONGEST_HEADING = 200
ASIDE = re.compile(r"\(.*\)|\[.*\]")


class Vocabulary:
    """What each heading means. A heading row must have one of the `essential` meanings."""

    def __init__(self, headings: Mapping[str, str], essential: Sequence[str]) -> None:
        self._meanings = {letters(word): meaning for meaning, words in headings.items() for word in words.split(",")}
        self.essential = frozenset(essential)

    def meaning(self, heading: str) -> str | None:
        """A bracket counts where it is known, as in "PV (base)", and is otherwise an aside."""
        if len(heading) > LONGEST_HEADING:
            return None
        wordings = dict.fromkeys((heading.replace("#", "number"), heading, ASIDE.sub("", heading)))
        return next(filter(None, (self._meanings.get(letters(wording)) for wording in wordings)), None)

    def columns(self, row: SheetRow) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for column, cell in enumerate(row.cells):
            if cell and (meaning := self.meaning(cell)):
                found.setdefault(meaning, []).append(column)
        return found


@dataclass(frozen=True)
class Heading:
    row: SheetRow
    columns: Mapping[str, Sequence[int]]  # by meaning

    @property
    def strength(self) -> tuple[int, bool]:
        """A title such as "Players" is a heading of sorts, so the row that says the most wins.

        Meanings with one last word count once, or the row "Ada, Player, Attendee" would beat the headings above it.
        """
        return len({meaning.split()[-1] for meaning in self.columns}), len(self.row.filled) > 1


def opening(lines: Iterable[T], text_of: Callable[[T], str]) -> Iterator[T]:
    """Those that end early enough in the file to hold its headings."""
    length = 0
    for line in lines:
        if (length := length + len(text_of(line))) > SEARCHED_CHARACTERS:
            return
        yield line


def find_heading(rows: Sequence[SheetRow], vocabulary: Vocabulary) -> Heading | None:
    searched = opening(rows[:SEARCHED_ROWS], lambda row: row.text)
    headings = (Heading(row, vocabulary.columns(row)) for row in searched)
    usable = [heading for heading in headings if vocabulary.essential & heading.columns.keys()]
    return max(usable, key=lambda heading: heading.strength, default=None)
