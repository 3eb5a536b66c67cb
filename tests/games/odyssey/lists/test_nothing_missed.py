"""Units outside the table, counts, totals and page headers. Every unit here is invented."""

import pytest

from tests.games.odyssey.lists.samples import CATALOGUE, checked, codes, fielded, refusal, xlsx
from tests.games.odyssey.lists.test_printed_forces import pdf

ROWS = [["Unit", "Type", "Skill", "PV"], ["Pike PK-1", "BM", 4, 39]]
SHEET, PASTED = "Unit,Type,Skill,PV\nPike PK-1,BM,4,39\n", "Pike PK-1 BM 4 39\n"
PIKE, MULE = ("Pike PK-1", 4, 39), ("Mule (Flatbed)", 4, 21)


@pytest.mark.parametrize("row", [["Crake CR-6S", "BM", 4, 340], ["Crake", 340], ["Sniper"], ["Stoat"]])
def test_a_unit_on_another_sheet_refuses_the_list(row):
    assert "Sheet 'Sheet 2': It may hold units" in refusal(xlsx(ROWS, [["More"], row]), CATALOGUE).detail


def test_a_sheet_of_notes_is_said_to_be_passed_over():
    report = checked(xlsx([["Name"], ["Ada"]], ROWS))
    assert (fielded(report), ["'Sheet 1'" in note.detail for note in report.notes]) == ([PIKE], [True])


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        (",Artillery,Cost", ",Sniper,9"),
        ("Artillery", "Thumper"),
        ("Extras,Cost", "Thumper,5"),
        ("Notes", "2x Sniper"),
        (",,", ",Off-Board Artillery Support - Sniper x2,18"),
        (",,", "\n,,,,,Sniper,9"),
        (",Sniper,9", ""),
        (",Second lance,,,", ",Crake,BM,4,30"),
    ],
)
def test_a_side_table_refuses_the_list(headings, cells):
    assert "outside the column of names" in refusal(f"Unit,Type,Skill,PV,{headings}\nPike,BM,4,39,{cells}").detail


@pytest.mark.parametrize(
    ("headings", "cells"),
    [("Role,Tons", "Sniper,45"), ("Proxy", "Crake CR-6S"), (",Points left,311", ",Artillery,0"), (",Notes", ",a tank")],
)
def test_other_columns_do_no_harm(headings, cells):
    assert fielded(checked(f"Unit,Type,Skill,PV,{headings}\nPike PK-1,BM,4,39,{cells}")) == [PIKE]


@pytest.mark.parametrize("name", ["4 Mules", "Four Mules", "Mules (4)"])
def test_a_count_in_an_unknown_name_is_never_one_unit(name):
    assert "With 4 units in a row" in refusal(f"{SHEET}{name},CV,4,15").detail
    assert checked(f"Unit,Type,Skill,PV,Total\n{name},CV,4,15,60").total_pv == 60


@pytest.mark.parametrize("heading", ["# of units", "# Units", "No. of copies", "How many units?", "Qty taken", "Stück"])
def test_a_quantity_s_heading_may_be_worded_freely(heading):
    assert fielded(checked(f"Unit,Skill,PV,{heading}\nMule (Flatbed),4,21,2", CATALOGUE)) == [MULE] * 2


def test_a_quantity_may_follow_the_figures():
    assert fielded(checked("Mule (Flatbed) CV 4 21 x2", CATALOGUE)) == [MULE] * 2


@pytest.mark.parametrize("line", ["Crake CV 4 15 x4", "Crake x4"])
def test_a_row_of_several_units_has_its_fault_once(line):
    assert len(refusal(PASTED + line, CATALOGUE).faults) == 1


TOTALS = [
    *(SHEET + foot for foot in ("Total,,,@", "Total: @,,,", "Total,@,,", "Total,,,@/350", "Lance total,,,@", "@/350")),
    *(PASTED + foot for foot in ("PV total: @", "Total @\n# done", "Total: @ - some to spare", "@ / 350 PV")),
    *(f"Total: @\n{units}" for units in (SHEET, PASTED)),
    SHEET + "Total (350 allowed),,,@",
    SHEET + ",,,@/350",
    PASTED + "Total: 1 unit, @ PV",
    "Unit,Type,Skill,PV,Notes\nPike PK-1,BM,4,39,\nTotal,,,@,under the limit",
    "Support Lance (@ PV)\n" + PASTED,
]


@pytest.mark.parametrize("content", TOTALS)
def test_a_total_is_held_against_the_units_wherever_it_stands(content):
    right, wrong = (checked(content.replace("@", pv)) for pv in ("39", "47"))
    assert (fielded(right), "stated_total" in codes(right.notes)) == ([PIKE], False)
    assert "its total is 47, but its units add up to 39" in wrong.notes[0].detail
    assert "over 350 PV" in refusal(content.replace("@", "360")).detail


def test_subtotals_and_other_columns_sums_are_not_remarked():
    content = "Unit,Type,PV,Tons\nPike,BM,39,300\nTotal,,39,\nMule,CV,21,90\nTotal,,21,\nTotal,,60,\nTotal,,,390"
    assert checked(content).notes == ()


@pytest.mark.parametrize(
    "content",
    [
        SHEET + "Support Lance,,,300",
        PASTED + "Support Lance 300",
        f"Fire Lance (39 PV)\n{PASTED}Support Lance (39 PV)",
    ],
)
def test_a_formation_with_a_pv_needs_units(content):
    assert "no units under it" in refusal(content).detail


def test_a_total_s_note_hides_no_unit():
    assert "Row 2" in refusal(PASTED + "Total 39 and a Sniper").detail
    assert checked(SHEET + "Total 2,PM,4,30").total_pv == 69


@pytest.mark.parametrize(
    "title",
    [
        "Reed Wardens 350",
        "Spring Open 2031",
        "Round 2 list",
        "1st Fen Guards",
        "Cup #3",
        "Summer Skirmish 3",
        "Ada Kell - Fen Open 12",
        "Club Night (4)",
        "FenCon 26",
        "Team 7",
        "Saturday, May 12",
        "PV: 39",
        "Table: 4",
        "Discord: ada99x",
    ],
)
def test_a_title_may_hold_a_number(title):
    assert fielded(checked(f"{title}\n{SHEET}")) == fielded(checked(f"{title}\n{PASTED}")) == [PIKE]


@pytest.mark.parametrize("line", ["Black Falcon 3", "Night Crake 30", "Fen Skirmisher 4", "Mortar Team 4"])
@pytest.mark.parametrize("units", [SHEET, PASTED])
def test_a_first_line_that_may_be_a_unit_is_refused_with_how_to_mark_a_title(line, units):
    assert "start it with '# '" in refusal(f"{line}\n{units}", CATALOGUE).detail


@pytest.mark.parametrize("headings", [[ROWS[0]], [[*ROWS[0][:3], "PV (Half)"]], []])
@pytest.mark.parametrize("header", ["Reed Wardens", "Reed Wardens Page @ of 2"])
def test_a_page_header_may_be_repeated(headings, header):
    units = {"1": ROWS[1], "2": ["Mule (Flatbed)", "CV", 4, 21]}
    pages = ([[header.replace("@", n)], *headings, unit, [f"Page {n} of 2"]] for n, unit in units.items())
    assert fielded(checked(pdf(*pages))) == [PIKE, MULE]
