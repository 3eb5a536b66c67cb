"""A player's own spreadsheet: a unit a row, and columns known by their headings."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from service.imports import values
from service.imports.faults import Misread, quoted, unreadable
from service.imports.odyssey.lists import mekbay
from service.imports.odyssey.lists.draft import Draft
from service.imports.tables.errors import about_error, is_error
from service.imports.tables.headings import Vocabulary
from service.imports.tables.rows import Row
from service.imports.tables.table import Table, is_comment, is_total

HEADINGS = Vocabulary(
    {
        "name": "unit,units,name,unit name,mech,mech name",
        "chassis": "chassis,chassis name",
        "variant": "variant,model,variant/model,model/variant,config,configuration",
        "type": "type,unit type,tp",
        "skill": "skill,pilot skill,skill level,skill rating,sk",
        "pv": "pv,points,pts,point value,points value,pv cost,point cost,points cost",
        "base_pv": "base pv,pv base,base points,points base,base point value,base,base cost",
        "adjusted_pv": "adjusted pv,pv adjusted,adj pv,final pv,fielded pv,pv as fielded,modified pv,total pv",
        "size": "size,sz",
        "armor": "armor,armour,arm",
        "structure": "structure,str,struct",
        "damage": "damage,dmg,s/m/l,damage s/m/l,dmg s/m/l",
        "short": "dmg s,damage s,short,s",
        "medium": "dmg m,damage m,medium,m",
        "long": "dmg l,damage l,long,l",
        "abilities": "specials,special,abilities,ability,special abilities",
        "rules_level": "rules,level,rules level,rule level",
        "mul_id": "mul id,mul",
        "quantity": "qty,quantity,count",
        "gunnery": "gunnery",
    },
    essential=("name", "chassis", "variant", "mul_id"),
)
_READERS: dict[str, Callable[[Any], Any]] = {
    "chassis": values.words,
    "variant": values.words,
    "type": values.unit_type,
    "skill": values.small,
    "pv": values.whole,
    "base_pv": values.whole,
    "size": values.small,
    "armor": values.small,
    "structure": values.small,
    "damage": values.damage,
    "abilities": values.abilities,
    "rules_level": values.rules_level,
    "mul_id": values.mul_id,
}
_RANGES = ("short", "medium", "long")

Columns = Mapping[str, int]


def read_spreadsheet(table: Table) -> Draft:
    mekbay.refuse_classic(table)
    draft, columns = Draft(), _columns(table)
    if not columns.keys() & {"chassis", "mul_id"}:
        raise unreadable(f"Row {table.heading.row.number} has no heading for the units' names. Add one called Unit.")
    for row in table.above:
        if _looks_like_a_unit(row, columns):
            draft.faults.add(table.place(row), "This unit stands above the headings. Move it below them.")
    for row in table.rows:
        known = _stated_fields(row, columns)
        is_bare_sum = row is table.rows[-1] and known and known <= {"pv", "base_pv"} and _adds_up(table, row, columns)
        if is_total(row) or is_bare_sum:
            draft.stated_total = _stated_total(row, columns)
        elif is_comment(row) or not known:
            draft.pass_over(table.place(row), quoted(" ".join(row.filled)))
        else:
            _read_unit(draft, table, row, columns)
    return draft


def _columns(table: Table) -> Columns:
    """By the field of a unit that each holds."""
    sources = {meaning: meaning for meaning in (*_READERS, *_RANGES, "quantity")}
    if not table.has("chassis"):
        sources["chassis"] = "name"
    if mekbay.pv_is_base(table):
        sources |= {"base_pv": "pv", "pv": "adjusted_pv"}
    elif table.has("adjusted_pv"):
        sources["pv"] = "adjusted_pv"
    return {name: column for name, source in sources.items() if (column := table.column(source)) is not None}


def _stated_fields(row: Row, columns: Columns) -> set[str]:
    """A template's unused row states nothing: it has no name, and so its look-ups have failed."""
    filled = {name: cell for name, column in columns.items() if not values.is_blank(cell := row.cell(column))}
    is_unused = not filled.keys() & {"chassis", "mul_id"} and all(map(is_error, filled.values()))
    return set() if is_unused else set(filled)


def _read_unit(draft: Draft, table: Table, row: Row, columns: Columns) -> None:
    cells = {name: row.cell(column) for name, column in columns.items()}
    if failed := [columns[name] for name, cell in cells.items() if is_error(cell)]:
        for column in failed:
            draft.faults.add(table.place(row, column), about_error(row.cell(column)))
        return
    if spilt := table.overflow(row):
        if columns.get("abilities") != len(table.heading.row.cells) - 1:
            detail = f"{quoted(spilt[0])} stands past the last heading. Put quotes round a cell that holds commas."
            draft.faults.add(table.place(row), detail)
            return
        cells["abilities"] = ",".join([cells["abilities"], *spilt])
    line = draft.new_line(table.place(row))
    line.undivided = not (table.has("variant") or table.has("chassis"))
    # Under its heading, an empty cell says that there is no variant, or no ability.
    line.stated = {name: empty for name, empty in (("variant", ""), ("abilities", ())) if name in columns}
    for name, read in (_READERS | {"quantity": _just_one}).items():
        if name in columns:
            draft.take(line, name, cells[name], read, table.place(row, columns[name]))
    if (variant := line.stated.get("variant")) and "chassis" in line.stated:  # "Pike PK-1" beside "PK-1"
        line.stated["chassis"] = line.stated["chassis"].removesuffix(f" {variant}")
    if "damage" not in line.stated and all(map(cells.get, _RANGES)):
        place = table.place(row, columns["short"])
        draft.take(line, "damage", "/".join(cells[band] for band in _RANGES), values.damage, place)


def _just_one(value: str) -> None:
    if values.whole(value.strip("xX×")) != 1:
        raise Misread(f"With {quoted(value)} in a row, its PV could be for one or all. Give each unit its own row.")


def _figure(cell: str) -> int | None:
    try:
        return values.whole(cell)
    except Misread:
        return None


def _looks_like_a_unit(row: Row, columns: Columns) -> bool:
    figures = [_figure(row.cell(columns[name])) for name in ("skill", "pv", "base_pv") if name in columns]
    named = "chassis" in columns and row.cell(columns["chassis"])
    return bool(named) and len(figures) > 1 and None not in figures


def _adds_up(table: Table, last: Row, columns: Columns) -> bool:
    column = columns["pv"] if "pv" in columns else columns["base_pv"]
    above = [_figure(row.cell(column)) or 0 for row in table.rows[:-1] if not is_total(row)]
    return _figure(last.cell(column)) == sum(above)


def _stated_total(row: Row, columns: Columns) -> int | None:
    is_partial = re.search("sub|lance|unit", " ".join(row.filled), re.IGNORECASE)
    return _figure(row.cell(columns["pv"])) if "pv" in columns and not is_partial else None
