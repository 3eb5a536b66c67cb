"""One invented list, as people save and type it."""

from datetime import date

import pytest

from service.imports import limits
from tests.games.odyssey.lists.samples import CATALOGUE, checked, codes, fielded, ods, refusal, unzipped, xlsx, zipped

ROWS = [["Unit", "Variant", "Type", "Skill", "PV"], ["Pike", "PK-1", "BM", 3, 47], ["Möwe", "M2", "CV", 4, 21]]
CSV = "".join(",".join(map(str, row)) + "\n" for row in ROWS)
READ = [("Pike PK-1", 3, 47), ("Möwe M2", 4, 21)]

FORMS = {
    **{name: CSV.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    **{f"separated by {mark!r}": CSV.replace(",", mark) for mark in (";", "\t", "|", ", ", " ; ", "   ", " ")},
    **{f"lines end in {end!r}": CSV.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", ",\n")},
    **{f"47 as {text}": CSV.replace("47", text) for text in ("47.0", '"47,00"', "47 PV", "４７", "4.7E+01", "'47")},
    "title and total": f"Ada's list,,,,\nUnit:,Marsh League,,,\n,,,,\n{CSV},,,,\nTotal PV:,,,,68\n",
    "a bracketed title": f"[Marsh] list\n{CSV}",
    "a bare sum": f"{CSV},,,,68\n",
    "Excel's sep line": "sep=;\n" + CSV.replace(",", ";"),
    "headings repeated": CSV.replace("Möwe", "Unit,Variant,Type,Skill,PV\nMöwe"),
    "other headings": "POINTS, pilot skill ,Notes,Model,TP,Chassis\n47,3,,PK-1,'Mech,Pike\n21,4,x,M2,vehicle,Möwe",
    "the variant twice": CSV.replace("Pike", "Pike PK-1"),
    "decomposed accents": CSV.replace("ö", "o\u0308"),
    "markdown": "```\n|Unit|Variant|Type|Skill|PV|\n|---|---|---|---|---|\n|Pike|PK-1|bm|3|47|\n|Möwe|M2|cv|4|21|\n```",
    "xlsx": xlsx([["My list"], [], *ROWS, [], ["Total", None, None, None, 68]]),
    "xlsx with a hidden sheet": xlsx(ROWS, ROWS[:2], hidden=[2]),
    "ods": ods(ROWS),
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_every_form_gives_what_the_clean_one_does(content):
    assert fielded(checked(content)) == READ
    assert checked(content) == checked(CSV)


def test_every_column_of_a_card():
    report = checked(
        "Name,Model,Type,Skill,Base PV,Size,Armour,Structure,Damage,Level,Abilities\n"
        "Pike,PK-1,BM,2,39,3,6,5,4 / 4 / 0*,intro,TUR(3/3/-,SRM1/1),JMPS 1,\n"
    )
    assert vars(report.units[0]) == {
        "id": "u1",
        "chassis": "Pike",
        "variant": "PK-1",
        "type": "BM",
        "pv": 55,
        "base_pv": 39,
        "skill": 2,
        "size": 3,
        "armor": 6,
        "structure": 5,
        "damage": "4/4/0*",
        "rules_level": "Introductory",
        "mul_id": None,
        "abilities": ("TUR(3/3/-,SRM1/1)", "JMPS 1"),
    }
    assert codes(report.unchecked) == {"availability", "unique", "extinct"}


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (CSV.replace("21", "lots"), "Row 3, column E (PV): 'lots'"),
        (CSV.replace("21", "21.5"), "'21.5' is not a whole number"),
        (CSV.replace("21", "1.000"), "could be 1 or 1000"),
        (CSV.replace("21", "-21"), "Row 3, column E (PV): '-21'"),
        (CSV.replace(",3,", ",4/5,"), "Row 2, column D (Skill): '4/5'"),
        (CSV.replace("CV", "Boat"), "'Boat' is not a unit type"),
        (CSV.replace("Möwe", ""), "Row 3, column A (Unit): The unit has no name"),
        (CSV.replace("21", ""), "'Möwe M2' has no PV"),
        (CSV + "Wren,,,,\n", "Row 4, column A (Unit): 'Wren'"),
        (CSV + ",,,,12\n", "Row 4"),
        (CSV.replace("21", "21,5"), "'5' stands past the last heading"),
        (CSV.replace("Pike", '"Pike'), "Row 2 opens a quote"),
        (CSV.replace("Pike", '"Pike').replace("Möwe", 'Möwe"'), "Row 2 opens a quote"),
        ("Wren,W1,BM,4,19\n" + CSV, "Row 1: This unit stands above"),
        (CSV.replace("Variant", "Name"), "columns A (Unit) and B (Name)"),
        (CSV.replace("Unit", "Thing"), "no heading for the units' names"),
        ("Unit,Type,PV,Qty\nMule,CV,21,2\n", "its own row"),
        ("Type,Skill,PV\nBM,4,30\n", "no heading for the units' names"),
        ("Unit,Type,PV\n", "no units"),
        (" \n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (CSV.replace("M2", "M\0"), "Line 3"),
        (xlsx(ROWS, ROWS[:2]), "'Sheet 1' or 'Sheet 2'"),
        (xlsx([["Unit", "Type", "PV", "Damage"], ["Pike", "BM", 9, date(2001, 3, 3)]]), "is a date"),
        (xlsx(ROWS)[:-40], "damaged"),
        (zipped({"letter.txt": "Dear organiser"}), "not a spreadsheet"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_is_in_doubt_is_refused_by_row_and_cell(content, saying):
    assert saying in refusal(content).detail


def test_all_bad_cells_are_named_at_once():
    assert len(refusal(CSV.replace("47", "?").replace("CV", "?")).faults) == 2


def test_a_unit_called_total_is_a_unit():
    assert len(checked(f"{CSV}Total Eclipse,T1,BM,4,30\nTotal,T2,BM,4,30\n").units) == 4


def test_a_wrong_total_and_a_row_passed_over_are_noted():
    assert codes(checked(f"{CSV}# painted last week\nTotal,,,,70\n").notes) == {"stated_total", "not_a_unit"}


def test_a_missing_skill_is_not_passed():
    assert {"skill_range", "skill_extremes"} <= codes(checked("Unit,Type,PV\nPike PK-1,BM,39\n").unchecked)


def test_without_a_variant_column_names_are_whole():
    whole = "Unit,Type,Skill,PV\nPike PK-1,BM,4,39\n"
    assert {"chassis", "variant"} <= codes(checked(whole).unchecked)
    assert not {"chassis", "variant"} & codes(checked(whole, CATALOGUE).unchecked)


@pytest.mark.parametrize(
    "content",
    [
        CSV + " " * limits.FILE_BYTES,
        CSV + "Mule,,CV,4,1\n" * limits.UNITS,
        CSV + "# again\n" * limits.ROWS,
        CSV + "," * limits.COLUMNS + "x",
        zipped(unzipped(xlsx(ROWS)) | {"filler": bytes(limits.UNPACKED_BYTES)}),
        xlsx(ROWS, cells=["XFD1048576"]),
    ],
    ids=["bytes", "units", "rows", "columns", "unpacked", "sparse"],
)
def test_limits(content):
    assert refusal(content).code == "over_limit"


def csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


@pytest.mark.parametrize("saved", [csv, xlsx, ods])
def test_a_failed_formula_is_neither_a_value_nor_a_blank(saved):
    rows = [["Unit", "Type", "Skill", "PV", "Specials"], ["Pike", "BM", "#DIV/0!", 9, "#N/A"], ["#REF!"]]
    assert [fault.detail.partition(" is a spreadsheet's error")[0] for fault in refusal(saved(rows)).faults] == [
        "Row 2, column C (Skill): '#DIV/0!'",
        "Row 2, column E (Specials): '#N/A'",
        "Row 3, column A (Unit): '#REF!'",
    ]


def test_a_formula_with_no_result_is_no_blank():
    detail = refusal(xlsx([*ROWS, ["Wren", "W1", "BM", "=1+2", 19]])).detail
    assert "Row 4, column D (Skill): Its formula was never calculated" in detail


def test_failed_formulas_outside_the_units_do_no_harm():
    unused, total = [None, None, "#N/A", None, "#N/A"], ["Total", None, None, None, "=SUM(E2:E4)"]
    report = checked(xlsx([[*ROWS[0], "Cost"], [*ROWS[1], "#REF!"], ROWS[2], unused, total]))
    assert (fielded(report), codes(report.notes)) == (READ, {"not_a_unit"})
