"""A force as Terminal or the Master Unit List prints it: a table, and then cards and rules that are not units."""

import re
from collections.abc import Iterator, Sequence

from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists import asides
from service.games.odyssey.lists.artillery import add_support, counts_artillery, support_in
from service.games.odyssey.lists.draft import Draft, require_few_rows
from service.games.odyssey.lists.figures import readings_of
from service.games.odyssey.lists.pasted import read_pasted
from service.games.odyssey.lists.quantities import split_quantity
from service.games.odyssey.rules.forces.names import name_key
from service.games.odyssey.rules.forces.verdict import Remark
from service.imports import limits
from service.imports.faults import over_limit, quoted
from service.imports.tables.headings import SEARCHED_ROWS
from service.imports.tables.rows import SheetRow, numbered_lines, rows_from

_HEADINGS = re.compile(
    r"(?:unit|name) (?:type|role) (?:move damage health )?skill pv(?P<half> ?\(half\)| half.*)?", re.I
)
_MUL_TITLE = re.compile(r"master unit list [-–—] forces", re.IGNORECASE)
_APPENDIX = re.compile(r"(?:special )?abilities|(?:unit )?cards|(?:rules?|ability|abilities) references?", re.I)
_LONGEST_ROW = 120  # characters
_LONGEST_WRAP = 8  # lines, where every cell was copied onto one of its own


def read_printed(text: str, catalogue: Catalogue, limit: int | None) -> Draft | None:
    """None for text in neither layout."""
    lines = [(number, " ".join(line.split())) for number, line in numbered_lines(text)]
    opening = [(at, line[:200]) for at, (_, line) in enumerate(lines[:SEARCHED_ROWS])]
    is_mul = any(_MUL_TITLE.search(line) for _, line in opening)
    start, headings = next(((at, found) for at, line in opening if (found := _HEADINGS.fullmatch(line))), (0, None))
    if not (is_mul or headings):
        return None
    rows = rows_from((number, [line]) for number, line in lines)
    if not (is_mul or (headings and headings["half"]) or any(map(asides.foot_of, rows))):
        return None  # a spreadsheet that happens to have these headings
    titles = set(map(asides.header_of, rows[:start]))
    body = [row for row in rows[start:] if not (_HEADINGS.fullmatch(row.text) or asides.header_of(row) in titles)]
    end = _end_of_table(body)
    table = [*filter(asides.is_sum, rows[:start]), *_unwrapped(body[:end], catalogue)]
    draft = read_pasted(table, catalogue, limit, five_fields=is_mul)
    total = sum(line.stated.get("pv", 0) for line in draft.lines)
    for row in rows[:start]:
        if asides.may_be_a_unit(row, catalogue, (total, limit)):
            draft.faults.add(row.place, asides.above_the_headings(row))
    _read_appendix(draft, body[end:], catalogue)
    return draft


def _end_of_table(rows: Sequence[SheetRow]) -> int:
    """After its foot or, lacking one, at the rules' heading or the first card."""
    names = set()
    for position, row in enumerate(rows[: limits.LIST_ROWS]):
        if asides.foot_of(row):
            return position + 1
        if _APPENDIX.fullmatch(row.text) or name_key(row.text) in names:
            return position
        if (reading := readings_of(row)[0]).figures:
            names.add(name_key(reading.name))
    return len(rows)


def _unwrapped(rows: Sequence[SheetRow], catalogue: Catalogue) -> Iterator[SheetRow]:
    """A long name runs over lines. They are joined only where that gives a name in the catalogue."""
    require_few_rows(rows)
    position = 0
    while position < len(rows):
        row, taken = rows[position], 1
        longest = 1 if readings_of(row)[0].is_full else min(_LONGEST_WRAP, len(rows) - position)
        for count in range(2, longest + 1):
            joined = SheetRow(row.number, (" ".join(each.text for each in rows[position : position + count]),))
            if len(joined.text) > _LONGEST_ROW:
                break
            if (reading := readings_of(joined)[0]).is_full:
                if catalogue.named(reading.name):
                    row, taken = joined, count
                break
        yield row
        position += taken


def _read_appendix(draft: Draft, rows: Sequence[SheetRow], catalogue: Catalogue) -> None:
    if len(rows) > limits.APPENDIX_ROWS:
        raise over_limit(f"More than {limits.APPENDIX_ROWS:,} lines follow the table. Send the table alone.")
    listed = {name_key(line.name) for line in draft.lines}
    for row in rows:
        if support := support_in(row.text):
            is_its_card = name_key(support["name"]) in listed and not (support["after"] or support["before"])
            if not is_its_card:
                listed.add(name_key(support["name"]))
                with draft.faults.at(row.place):
                    add_support(draft, row.place, support)
        elif counts_artillery(row.text) or _is_another_unit(row, listed, catalogue):
            draft.faults.add(
                row.place, f"{quoted(row.text)} may be a unit, and stands below the table. Move it up into it."
            )
    if rows:
        detail = f"From row {rows[0].number} on, cards and rules were passed over, and only artillery was read."
        draft.remarks.append(Remark("not_a_unit", (), detail))


def _is_another_unit(row: SheetRow, listed: set[str], catalogue: Catalogue) -> bool:
    """A table's row, or the card of a unit that the table lacks."""
    if len(row.text) > _LONGEST_ROW or asides.is_page_edge(row):
        return False
    readings = readings_of(row)
    name, figures = readings[0]
    known = catalogue.named(split_quantity(name, catalogue)[0])
    if readings[0].is_full and "skill" not in row.text.casefold():
        return bool(known) or asides.has_designation(name) or ("type" in figures and len(name) > 4)
    names = {each.name for each in readings} | {other for record in known for other in record.names}
    return listed.isdisjoint(map(name_key, names)) and (bool(known) or asides.is_name_and_variant(name))
