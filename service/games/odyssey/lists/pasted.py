"""Lines with no headings: a name, then perhaps its type, its skill and its PV."""

import re
from collections.abc import Sequence

from service.domain.words import listed
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists import asides
from service.games.odyssey.lists.artillery import add_support, support_in
from service.games.odyssey.lists.draft import Draft, require_few_rows
from service.games.odyssey.lists.figures import Reading, readings_of
from service.games.odyssey.lists.quantities import split_quantity
from service.imports.faults import Misread, Place, quoted, unreadable
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import is_comment, is_total

_TITLE_ROWS = 10
_WHOLE_TOTAL = re.compile(r"(?:grand |force )?total(?: pv| points)?\W+(\d{1,4})\b(?! units)", re.IGNORECASE)


def read_pasted(rows: Sequence[SheetRow], catalogue: Catalogue, *, five_fields: bool = False) -> Draft:
    require_few_rows(rows)
    draft = Draft()
    fullest = {row.number: readings_of(row)[0].figures for row in rows if not (is_total(row) or asides.foot_of(row))}
    if not catalogue.records and not any("type" in figures for figures in fullest.values()):
        raise unreadable(
            "No row has headings such as Unit, Type, Skill and PV, and bare names need the unit catalogue, which is "
            "empty. Add the headings, or have the organiser load the catalogue."
        )
    # Only by lacking the figures that the units have can a title be told from a name that the catalogue lacks.
    most_figures = max(map(len, fullest.values()), default=0)
    total = sum(int(figures.get("pv", 0)) for figures in fullest.values() if len(figures) == most_figures)
    for position, row in enumerate(rows):
        place = Place(f"Row {row.number}")
        if row.number not in fullest:
            if asides.foot_of(row) or row is rows[-1]:  # further up, a total may be a formation's
                take_foot(draft, row)
            continue
        could_be_title = position < _TITLE_ROWS and not draft.lines and len(fullest[row.number]) < most_figures
        with draft.faults.at(place):
            if support := support_in(row.text):
                add_support(draft, place, support)
            elif is_aside(row, catalogue) or (could_be_title and not asides.may_be_a_unit(row, catalogue, total)):
                draft.pass_over(place, quoted(row.text))
            else:
                _add_unit(draft, place, readings_of(row, five_fields=five_fields), catalogue)
    return draft


def is_aside(row: SheetRow, catalogue: Catalogue) -> bool:
    is_heading = row.text.casefold().startswith("battlefield support") and not asides.is_surely_a_unit(row, catalogue)
    return is_heading or is_comment(row) or asides.is_page_edge(row) or asides.is_formation(row, catalogue)


def take_foot(draft: Draft, row: SheetRow) -> None:
    if foot := asides.foot_of(row):
        draft.stated_units, draft.stated_total = int(foot["units"]), int(foot["pv"]) if foot["pv"] else None
    elif total := _WHOLE_TOTAL.match(row.text):
        draft.stated_total = int(total[1])


def _add_unit(draft: Draft, place: Place, readings: Sequence[Reading], catalogue: Catalogue) -> None:
    known = [each for each in readings if catalogue.named(split_quantity(each.name, catalogue)[0])]
    distinct = {each.name: each for each in reversed(known)}  # the fullest reading of each name
    if len(distinct) > 1:
        raise Misread(f"It could be {listed(known, 'or')}. Put a comma after the name, then its skill.")
    name, figures = (known or readings)[0]
    line = draft.new_line(place)
    name, line.quantity = split_quantity(name, catalogue)
    line.stated, line.undivided = {"chassis": name, **figures}, True
