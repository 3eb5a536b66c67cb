"""Printed forces, titles, formations and quantities. Every unit here is invented."""

from io import BytesIO

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak, SimpleDocTemplate, Table

from tests.games.odyssey.lists.samples import CATALOGUE, EMPTY, as_json, checked, codes, fielded, refusal

READ = [("Pike PK-1", 3, 47), ("Mule (Flatbed)", 4, 21)]
TABLE = "Reed Wardens\nUnit Type Skill PV (Half)\nPike PK-1 BM 3 47 (23.5)\nMule (Flatbed) CV 4 21 (10.5)\n2 Units 68\n"
CARDS = 'Pike PK-1\nTP BM SZ 2 TMM 1 MV 8"\nSkill 3 PV 47\nAbilities\nCASE\nName the unit, then roll 2 6\n'


def pdf(*tables):
    parts = [part for rows in tables for part in (Table(rows), PageBreak())]
    SimpleDocTemplate(file := BytesIO()).build(parts)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE + CARDS,
        TABLE.replace(" BM ", "\tBM\t").replace("Unit Type Skill ", "Unit\tType\tSkill\t"),
        TABLE.replace("Pike", "Alpha - Battle - 1 Unit - 47 PV\nPike").replace(
            "Mule", "Fen - None - 1 Units - 21 PV\nMule"
        ),
        TABLE.replace("Type", "Type Move Damage Health")
        .replace("BM", 'BM 8"/6"j 3/2/0* 5/4')
        .replace("CV", 'CV 10"w 0 / 0 / 0 3'),
        TABLE.replace("Mule (Flatbed) ", "Page 1 of 2\nUnit Type Skill PV (Half)\nMule\n(Flatbed)\n"),
        "Unit,Type,Skill,PV (Half)\nPike PK-1,BM,3,47 (23.5)\nMule (Flatbed),CV,4,21 (11)\n2 Units,,,68",
        "Master Unit List - Forces\nPike PK-1 BattleMech 3 47 24\nMule (Flatbed) Combat Vehicle 4 21 11\n" + CARDS,
        "Master Unit List - Forces\nPike PK-1\tMissile Boat\t3\t47\t39\nMule (Flatbed)\tNone\t4\t21\t21",
        "Reed Wardens (68 PV)\nFire Lance\nPike PK-1 3 47\nLance 2 (21 PV):\nMule (Flatbed) 4 21",
        "Unit,Type,Skill,PV\nStriker Star,,,47\nPike PK-1,BM,3,47\nSupport Lance,,,\nMule (Flatbed),CV,4,21",
        'Chassis\tModel\tType\tMV\tDmg S/M/L\tSkill\tPV\t\n="Pike"\t="PK-1"\tBM\t8"\t=" 3/2/0*"\t3\t47\n'
        '="Mule"\t="(Flatbed)"\tCV\t10"w\t=" 3/2/0*"\t4\t21',
        pdf(
            [
                ["Unit", "Type", "Skill", "PV (Half)"],
                ["Pike PK-1", "BM", 3, 47],
                ["Mule\n(Flatbed)", "CV", 4, 21],
                ["2 Units", "", "", 68],
            ],
            [[line] for line in CARDS.splitlines()],
        ),
    ],
    ids=range(13),
)
def test_every_layout_gives_the_same_force(content):
    report = checked(content, CATALOGUE)
    assert (fielded(report), report.legal) == (READ, True)
    assert "stated_total" not in codes(report.notes)


def test_a_printed_force_is_its_own_cards_without_a_catalogue():
    assert fielded(checked(TABLE + CARDS, EMPTY)) == READ


def test_the_card_of_a_name_that_ends_in_a_number_is_no_other_unit():
    assert fielded(checked("Unit Type Skill PV (Half)\nImp 4 PM 4 12\n1 Units 12\nImp 4", CATALOGUE)) == [
        ("Imp 4", 4, 12)
    ]


def test_artillery_after_the_foot_is_counted():
    support = (
        "Battlefield Support\nOff-Board Artillery Support - Sniper x2\nOff-Board Artillery Support - Thumper x1 5\n"
    )
    report = checked(TABLE + support + CARDS + "Off-Board Artillery Support - Sniper", CATALOGUE)
    assert fielded(report) == [*READ, ("Sniper", 4, 9), ("Sniper", 4, 9), ("Thumper", 4, 5)]
    assert codes(report.notes) == {"assumed_pv", "not_a_unit"}


@pytest.mark.parametrize(
    "line",
    [
        "Crake CR-6S",
        "crake cr-6s",
        "Crake Prime",
        "Crake B",
        "Crake 2",
        "Crake Hover Tank",
        "Crake 30 PV",
        "Crake 4 30",
        "Crake 40",
        "Crake 47",
        "Crake: 140",
        "Crake,40",
        "Crake 6S",
        "crake crk6s",
        "Mech: Crake 6S",
        "Stoat",
        "Pike PK-2 lance",
    ],
)
@pytest.mark.parametrize(
    "force", ["Pike PK-1 3 47", "Unit,Skill,PV\nPike PK-1,3,47", TABLE.removeprefix("Reed Wardens\n")], ids=range(3)
)
def test_what_may_be_a_unit_is_never_taken_for_a_title(line, force):
    assert "Row 1" in refusal(f"{line}\n{force}", CATALOGUE).detail


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (TABLE + "Pike PK-2 BM 4 41", "Row 6: 'Pike PK-2 BM 4 41' may be a unit"),
        (TABLE + CARDS + "Crake CR-6S", "may be a unit"),
        (TABLE + "Offensive Aerospace Support - Light Strike x1", "only artillery"),
        (TABLE.replace("2 Units", "3 Units"), "counts 3 units"),
        ("Unit,Type,PV\nWren,BM,300\nTotal,,360", "total is 360"),
        ("Pike PK-1 3 47\nTotal: 360 PV", "total is 360"),
        (TABLE + "Off-Board Artillery Support - Sniper x2 3 1 4", "may be a unit"),
        ("Pike PK-1\n3\n47", "Row 2"),
        ("Unit,Skill,Notes\nPike PK-1,3,\n,,Pike PK-2", "outside the column of names"),
        ("Unit,Type,PV,Amount\nPike PK-1,BM,39,1\nWren,CV,30,2", "for one or for all"),
        ("Unit,Type,PV\nWren x2,CV,30", "for one or for all"),
        ("Unit,Type,PV,Kpl,Total\nWren,CV,30,2,60", "2 times the PV"),
        ("Unit,Qty\nPike PK-1,0", "quantity is 0"),
        ("Unit,Qty\nPike PK-1,999999999", "more than 200 units"),
        (
            '<?xml version="1.0"?>\n<unit version="1">\n<entity chassis="Pike" model="PK-1"/></unit>',
            "MegaMek unit list",
        ),
    ],
    ids=range(15),
)
def test_nothing_that_may_count_is_passed_over(content, saying):
    assert saying in refusal(content, CATALOGUE).detail


@pytest.mark.parametrize(
    "content",
    [
        "Unit,Qty\nMule (Flatbed),2",
        "No.,Unit,PV,Total\n2,Mule (Flatbed),21,42",
        "Unit,Quantity,PV,Total PV\nMule (Flatbed),x2,21,42\nTotal,,,42",
        "Unit,#,Skill,PV\nMule (Flatbed),2,4,42",
        "Unit,Type,PV\n2x Mule (Flatbed),CV,21",
        "Chassis,Variant,PV\nMule,(Flatbed) ×2,42",
        "Unit,PV,Notes\nMule (Flatbed),21,x2",
        "Mule (Flatbed) x2 4 21",
        "2 × Mule (Flatbed), 4, 42",
    ],
)
def test_a_row_may_stand_for_several_units(content):
    report = checked(content, CATALOGUE)
    assert (fielded(report), report.notes) == ([READ[1]] * 2, ())


@pytest.mark.parametrize(
    "content",
    [
        "#,Unit,Skill,PV\n1,Pike PK-1,3,47\n2,Mule (Flatbed),4,21",
        "Unit,Number,Skill,PV\nPike PK-1,101,3,47\nMule (Flatbed),107,4,21",
        "Unit,Skill,PV,Total\nPike PK-1,3,47,47\nMule (Flatbed),4,21,68",
        "No,Unit,Skill,PV,Total PV\n1,Pike PK-1,3,39,47\n2,Mule (Flatbed),4,21,21",
    ],
)
def test_row_numbers_and_running_totals_are_no_quantities(content):
    assert fielded(checked(content, CATALOGUE)) == READ


def test_a_pdf_with_no_text_or_with_a_password_says_so():
    for saying, options in (("no text", {}), ("password", {"encrypt": StandardEncryption("secret")})):
        page = Canvas(BytesIO(), **options)
        page.rect(10, 10, 50, 50)
        assert saying in refusal(page.getpdfdata()).detail


def test_a_backup_s_only_favourite_stands_in_for_an_empty_force():
    favourite = {"name": "Reeds", "members": [{"name": "Pike PK-1", "currentSkill": 3}]}
    backup = {"currentASForce": {"groups": [{"members": []}]}, "favoriteASGroups": [favourite]}
    assert fielded(checked(as_json(backup), CATALOGUE)) == READ[:1]
    backup["favoriteASGroups"].append(favourite | {"name": "Fens"})
    assert "'Reeds' or 'Fens'" in refusal(as_json(backup), CATALOGUE).detail
