"""CSV, TSV and pasted tables. The separator is whichever makes the most sense of the headings."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from service.domain.refusals import Unreadable
from service.imports import limits
from service.imports.faults import unreadable
from service.imports.tables.headings import SEARCHED_ROWS, Vocabulary, find_heading, opening
from service.imports.tables.rows import Sheet, SheetRow, numbered_lines, rows_from

_WHOLE_LINE = "\0"  # no text holds it, so nothing is split, and quotes are still read
_ALIGNED = "  "
_SEPARATORS = (_WHOLE_LINE, "\t", ";", ",", "|", "；", "，", _ALIGNED)
_WIDE_GAP = re.compile(r"\s{2,}")

Cells = Iterator[tuple[int, Sequence[str]]]


def sheet_from_text(text: str, vocabulary: Vocabulary) -> Sheet:
    """Text with no heading comes back as it was, a line a row."""
    lines = [(number, line) for number, line in numbered_lines(text) if not _is_ruled(line)]
    top, strengths = list(opening(lines, lambda line: line[1])), {}
    for separator in _SEPARATORS:
        with suppress(Unreadable):  # the wrong separator may well trip over quotes
            split = _split(top, separator, strict=False)
            filled = ((number, cells[: limits.COLUMNS]) for number, cells in split if any(cells))
            if heading := find_heading(rows_from(islice(filled, SEARCHED_ROWS)), vocabulary):
                strengths[separator] = (*heading.strength, len(heading.row.cells))
    by_words = _split_at_spaces(lines, vocabulary)
    if by_words and all(meanings == 1 and not several for meanings, several, _ in strengths.values()):
        return Sheet(by_words)
    if not strengths:
        return Sheet(rows_from((number, line.split("\t")) for number, line in lines))
    return Sheet(rows_from(_split(lines, max(strengths, key=strengths.__getitem__), strict=True)))


def _is_ruled(line: str) -> bool:
    return not line.strip("-=─+|: \t") and any(rule in line for rule in ("---", "===", "───"))


def _split(lines: Sequence[tuple[int, str]], separator: str, *, strict: bool) -> Cells:
    if separator == _ALIGNED:
        yield from ((number, _WIDE_GAP.split(line.strip())) for number, line in lines)
        return
    # The extra line ends up inside a cell if a quote was never closed, and so gives that away.
    reader = csv.reader(chain((f"{line}\n" for _, line in lines), "\x01"), delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            if start == len(lines):
                return
            if strict and _swallows_rows(cells, separator):
                raise csv.Error
            yield lines[start][0], cells
            start = reader.line_num
    except csv.Error:
        raise unreadable(
            f'Row {lines[start][0]} opens a quote (") that is not closed, or has an overlong cell. Mend that row.'
        ) from None


def _swallows_rows(cells: Sequence[str], separator: str) -> bool:
    """Whether a quote was opened by mistake: its cell runs to the end of the file, or holds a row like its own.

    An answer of several lines may hold separators too, but its lines are unlike the row that it stands in.
    """
    for column, cell in enumerate(cells[: limits.COLUMNS]):
        if "\x01" in cell:
            return True
        # In prose, a space follows a comma.
        if "\n" in cell and cell.count(separator) - cell.count(f"{separator} ") >= max(len(cells) - 1, 1):
            first, *others = (line.split(separator) for line in cell.split("\n", SEARCHED_ROWS))
            others[-1] += cells[column + 1 :]
            if any(_are_alike([*cells[:column], *first], row) for row in others):
                return True
    return False


def _are_alike(row: Sequence[str], other: Sequence[str]) -> bool:
    """As wide, with numbers in much the same columns."""
    unlike = sum(one[0].isdigit() != two[0].isdigit() for one, two in zip(row, other, strict=False) if one and two)
    return len(other) >= len(row) > 1 and unlike * 4 <= len(row)


def _split_at_spaces(lines: Sequence[tuple[int, str]], vocabulary: Vocabulary) -> list[SheetRow] | None:
    """Under "Unit Type Skill PV", the first column takes whatever words the others leave."""
    for _, line in lines[:SEARCHED_ROWS]:
        meanings = [vocabulary.meaning(word) for word in line[:400].split()[:20]]
        distinct = len(set(meanings)) == len(meanings) > 1
        if distinct and all(meanings) and meanings[0] in vocabulary.essential and not vocabulary.meaning(line):
            return rows_from((number, text.rsplit(maxsplit=len(meanings) - 1)) for number, text in lines)
    return None
