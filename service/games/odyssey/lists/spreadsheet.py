"""A player's own spreadsheet: a unit a row, and columns known by their headings."""

import re

from service.games.odyssey import values
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.lists import asides
from service.games.odyssey.lists.artillery import add_support, support_in
from service.games.odyssey.lists.columns import RANGES, READERS, Columns, columns_of
from service.games.odyssey.lists.counting import Counting, figure
from service.games.odyssey.lists.draft import Draft, DraftLine, require_few_rows
from service.games.odyssey.lists.pasted import is_aside, take_aside
from service.games.odyssey.lists.quantities import split_quantity
from service.games.odyssey.lists.strays import refuse_strays
from service.games.odyssey.lists.totals import take_total
from service.imports.faults import quoted, unreadable
from service.imports.tables.errors import about_error, is_error
from service.imports.tables.rows import SheetRow
from service.imports.tables.table import HeadedTable, is_comment, is_total


def read_spreadsheet(table: HeadedTable, catalogue: Catalogue, limit: int | None) -> Draft:
    if table.has("gunnery") and not table.has("skill"):  # as MekBay exports one
        raise unreadable(
            "This is a Classic BattleTech force: it has gunnery and no skill. Export it as an Alpha Strike force."
        )
    draft, columns = Draft(limit=limit), columns_of(table)
    if not columns.keys() & {"chassis", "mul_id"}:
        raise unreadable(f"Row {table.heading.row.number} has no heading for the units' names. Add one called Unit.")
    require_few_rows([row for row in table.rows if _stated_fields(row, columns)])
    for row in filter(asides.is_sum, table.above):
        take_total(draft, row)
    titles = set(map(asides.header_of, table.above))  # a printed table repeats them on each page
    rows = [row for row in table.rows if asides.is_sum(row) or asides.header_of(row) not in titles]
    read = [(row, line) for row in rows if (line := _read_row(draft, table, row, columns, catalogue))]
    counting = Counting.of(table, [row for row, _ in read], columns.get("chassis", 0), columns.get("pv"))
    for row, line in read:
        counting.read(draft, line, row)
    total = sum(line.stated.get("pv", 0) * line.quantity for line in draft.lines)
    for row in table.above:
        if _has_figures(row, columns) or asides.may_be_a_unit(row, catalogue, (total, limit)):
            draft.faults.add(row.place, asides.above_the_headings(row))
    refuse_strays(draft, table, catalogue)
    return draft


def _read_row(
    draft: Draft, table: HeadedTable, row: SheetRow, columns: Columns, catalogue: Catalogue
) -> DraftLine | None:
    """The line, if it is a unit with a card."""
    known = _stated_fields(row, columns)
    is_bare_sum = row is table.rows[-1] and known and known <= {"pv", "base_pv"} and _adds_up(table, row, columns)
    if asides.foot_of(row):
        take_total(draft, row)
    elif asides.is_sum(row) or is_bare_sum:
        take_total(draft, row, _where_a_total_stands(table, row, columns))
    elif support := support_in(row.text):
        with draft.faults.at(row.place):
            add_support(draft, row.place, support)
    elif not known or is_comment(row) or asides.is_page_edge(row):
        draft.pass_over(row.place, quoted(row.text))
    elif _lacks_a_card(row, columns) and is_aside(row, catalogue):
        take_aside(draft, row, figure(row.cell(columns["pv"])) if "pv" in columns else None)
    elif line := _read_unit(draft, table, row, columns):
        _take_quantity_from_name(line, catalogue)
        return line
    return None


def _stated_fields(row: SheetRow, columns: Columns) -> set[str]:
    """A template's unused row states nothing: it has no name, and so its look-ups have failed."""
    filled = {name: cell for name, column in columns.items() if not values.is_blank(cell := row.cell(column))}
    is_unused = not filled.keys() & {"chassis", "mul_id"} and all(map(is_error, filled.values()))
    return set() if is_unused else set(filled)


def _lacks_a_card(row: SheetRow, columns: Columns) -> bool:
    """A formation's row may have a subtotal, and a unit's has a type, a skill or an id."""
    cells = {name: row.cell(columns[name]) if name in columns else "" for name in ("type", "skill", "mul_id")}
    return not re.fullmatch(r"[A-Za-z]{2}|OBA", cells["type"]) and not any(map(figure, cells.values()))


def _read_unit(draft: Draft, table: HeadedTable, row: SheetRow, columns: Columns) -> DraftLine | None:
    cells = {name: row.cell(column) for name, column in columns.items()}
    if failed := [columns[name] for name, cell in cells.items() if is_error(cell)]:
        for column in failed:
            draft.faults.add(table.place(row, column), about_error(row.cell(column)))
        return None
    if spilt := table.overflow(row):
        if columns.get("abilities") != len(table.heading.row.cells) - 1:
            detail = f"{quoted(spilt[0])} stands past the last heading. Put quotes round a cell that holds commas."
            draft.faults.add(row.place, detail)
            return None
        cells["abilities"] = ",".join([cells["abilities"], *spilt])
    line = draft.new_line(row.place)
    line.undivided = not (table.has("variant") or table.has("chassis"))
    # Under its heading, an empty cell says that there is no variant, or no ability.
    line.stated = {name: empty for name, empty in (("variant", ""), ("abilities", ())) if name in columns}
    for name, read in READERS.items():
        if name in columns:
            draft.take(line, name, cells[name], read, table.place(row, columns[name]))
    if "damage" not in line.stated and all(map(cells.get, RANGES)):
        place = table.place(row, columns["short"])
        draft.take(line, "damage", "/".join(cells[band] for band in RANGES), values.damage, place)
    return line


def _take_quantity_from_name(line: DraftLine, catalogue: Catalogue) -> None:
    for part in ("chassis", "variant"):
        if line.stated.get(part) and not catalogue.named(line.name):
            line.stated[part], quantity = split_quantity(line.stated[part], catalogue)
            line.quantity *= quantity
    if (variant := line.stated.get("variant")) and "chassis" in line.stated:  # "Pike PK-1" beside "PK-1"
        line.stated["chassis"] = line.stated["chassis"].removesuffix(f" {variant}")


def _has_figures(row: SheetRow, columns: Columns) -> bool:
    figures = [figure(row.cell(columns[name])) for name in ("skill", "pv", "base_pv") if name in columns]
    named = "chassis" in columns and row.cell(columns["chassis"])
    return bool(named) and len(figures) > 1 and None not in figures


def _adds_up(table: HeadedTable, last: SheetRow, columns: Columns) -> bool:
    column = columns["pv"] if "pv" in columns else columns["base_pv"]
    above = [figure(row.cell(column)) or 0 for row in table.rows[:-1] if not is_total(row)]
    return figure(last.cell(column)) == sum(above)


def _where_a_total_stands(table: HeadedTable, row: SheetRow, columns: Columns) -> str:
    """Under Total or PV, or else beside its label. Other columns have sums of their own, such as that of the armour."""
    under = table.heading.columns
    places = (*under.get("total", ()), *under.get("total_pv", ()), columns.get("pv"))
    if pv := next(filter(None, (figure(row.cell(at)) for at in places if at is not None)), None):
        return str(pv)
    near = {*places, *map(columns.get, ("chassis", "variant", "type")), row.cells.index(row.filled[0])}
    near -= {columns.get("base_pv")}
    return " ".join(cell for at, cell in enumerate(row.cells) if at in near or not table.heading.row.cell(at))
