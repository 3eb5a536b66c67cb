"""Lines with no headings: a name, then perhaps its type, its skill and its PV."""

from collections.abc import Sequence

from service.domain.words import listed
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists import asides
from service.games.odyssey.lists.artillery import add_support, support_in
from service.games.odyssey.lists.draft import Draft, require_few_rows
from service.games.odyssey.lists.figures import LineReading, readings_of
from service.games.odyssey.lists.quantities import split_quantity
from service.games.odyssey.lists.totals import take_formation, take_total
from service.imports.faults import Misread, Place, quoted, unreadable
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import is_comment

_TITLE_ROWS = 10


def read_pasted(
    rows: Sequence[SheetRow], catalogue: Catalogue, limit: int | None, *, five_fields: bool = False
) -> Draft:
    require_few_rows(rows)
    draft = Draft(limit=limit)
    fullest = {row.number: readings_of(row)[0].figures for row in rows if not asides.is_sum(row)}
    if not catalogue.records and not any("type" in figures for figures in fullest.values()):
        raise unreadable(
            "No row has headings such as Unit, Type, Skill and PV, and bare names need the unit catalogue, which is "
            "empty. Add the headings, or have the organiser load the catalogue."
        )
    # Only by lacking the figures that the units have can a title be told from a name that the catalogue lacks.
    most_figures = max(map(len, fullest.values()), default=0)
    total = sum(int(figures.get("pv", 0)) for figures in fullest.values() if len(figures) == most_figures)
    titles = set()
    for position, row in enumerate(rows):
        if row.number not in fullest:
            take_total(draft, row)
            continue
        could_be_title = position < _TITLE_ROWS and not draft.lines and len(fullest[row.number]) < most_figures
        with draft.faults.at(row.place):
            if support := support_in(row.text):
                add_support(draft, row.place, support)
            elif asides.header_of(row) in titles:
                draft.pass_over(row.place, quoted(row.text))
            elif is_aside(row, catalogue):
                take_aside(draft, row)
            elif could_be_title and not asides.may_be_a_unit(row, catalogue, (total, limit)):
                titles.add(asides.header_of(row))
                draft.pass_over(row.place, quoted(row.text))
            else:
                _add_unit(draft, row.place, readings_of(row, five_fields=five_fields), catalogue)
                draft.lines[-1].could_be_title = could_be_title
    return draft


def is_aside(row: SheetRow, catalogue: Catalogue) -> bool:
    is_heading = row.text.casefold().startswith("battlefield support") and not asides.is_surely_a_unit(row, catalogue)
    return is_heading or is_comment(row) or asides.is_page_edge(row) or asides.is_formation(row, catalogue)


def take_aside(draft: Draft, row: SheetRow, pv: int | None = None) -> None:
    draft.pass_over(row.place, quoted(row.text))
    if not (is_comment(row) or asides.is_page_edge(row)):
        take_formation(draft, row, pv)


def _add_unit(draft: Draft, place: Place, readings: Sequence[LineReading], catalogue: Catalogue) -> None:
    known = [each for each in readings if catalogue.named(split_quantity(each.name, catalogue)[0])]
    distinct = {each.name: each for each in reversed(known)}  # the fullest reading of each name
    if len(distinct) > 1:
        raise Misread(f"It could be {listed(known, 'or')}. Put a comma after the name, then its skill.")
    name, figures = (known or readings)[0]
    line = draft.new_line(place)
    name, line.quantity = split_quantity(name, catalogue)
    line.stated, line.undivided = {"chassis": name, **figures}, True
