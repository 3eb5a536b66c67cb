"""The tools' formats and pasted lines, with invented units."""

import pytest

from tests.games.odyssey.lists.samples import (
    CATALOGUE,
    as_json,
    catalogue_of,
    checked,
    codes,
    fielded,
    record,
    refusal,
    response,
    xlsx,
)

MEKBAY = [
    ["group", "chassis", "model", "skill", "adjustedPV", "mul_id", "PV", "cost", "level", "TP", "dmgS", "dmgM", "dmgL"],
    ["Unit", "Pike", "PK-2", 3, 49, 2, 41, 7_000_000, "Standard", "BM", 3, 2, "0*"],
]
MEMBER = {
    "name": "Wren WR-2",
    "class": "Wren",
    "variant": "WR-2",
    "mulID": 100_001,
    "type": "bm",
    "basePoints": 19,
    "currentSkill": 3,
    "size": 1,
    "armor": 2,
    "structure": 2,
    "damage": {"short": 2, "medium": "1", "long": 0, "longMinimal": True},
    "abilities": ["TUR(1/1/-", "SRM1/1)", " ENE"],
    "rulesLevel": 3,
}


def csv_of(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


def without(member, *keys):
    return {key: value for key, value in member.items() if key not in keys}


@pytest.mark.parametrize("saved", [csv_of, xlsx])
def test_mekbay_gives_base_and_adjusted_pv(saved):
    card = checked(saved(MEKBAY)).units[0]
    assert (card.label, card.base_pv, card.pv, card.damage, card.mul_id) == ("Pike PK-2", 41, 49, "3/2/0*", 2)


def test_without_specials_mekbay_is_unchecked_unless_the_catalogue_knows_the_unit():
    assert {"jump", "ability"} <= codes(checked(csv_of(MEKBAY)).unchecked)
    assert checked(csv_of(MEKBAY), CATALOGUE).units[0].abilities == ("JMPS2", "ENE")


def test_a_classic_force_is_told_so():
    assert "Classic" in refusal("chassis,model,gunnery,piloting,BV\nPike,PK-1,4,5,1400").detail


GROUP = {"name": "First", "members": [MEMBER]}


@pytest.mark.parametrize(
    "document",
    [
        GROUP,
        [GROUP],
        {"currentASForce": {"groups": [{"members": []}, GROUP]}, "favoriteASGroups": [GROUP]},
        {"members": [without(MEMBER, "class")]},
        {"members": [without(MEMBER, "variant")]},
        {"members": [MEMBER | {"abilities": "TUR(1/1/-,SRM1/1), ENE,", "mulID": 0}]},
    ],
)
def test_jeffs_tools(document):
    (card,) = checked(as_json(document)).units
    assert (card.chassis, card.variant, card.type, card.pv, card.mul_id) == ("Wren", "WR-2", "BM", 23, None)
    assert (card.damage, card.abilities, card.rules_level) == ("2/1/0*", ("TUR(1/1/-,SRM1/1)", "ENE"), "Advanced")


def test_jeffs_name_alone_is_whole():
    assert "chassis" in codes(checked(as_json({"members": [without(MEMBER, "class", "variant")]})).unchecked)


def test_jeffs_blank_skill_is_not_passed():
    assert "skill_range" in codes(checked(as_json({"members": [MEMBER | {"currentSkill": None}]})).unchecked)


def test_jeffs_faults_are_pointed_at():
    bad = {"currentASForce": {"groups": [{"members": [MEMBER | {"basePoints": "many"}]}]}}
    assert refusal(as_json(bad)).faults[0].pointer == "/currentASForce/groups/0/members/0/basePoints"


@pytest.mark.parametrize("code", ["{{1,3},{k7-q,4}}", ' { {1, 3},\n {"k7-q", 4}, }\r\n'])
def test_terminals_tabletop_code(code):
    assert fielded(checked(code, CATALOGUE)) == [("Pike PK-1", 3, 47), ("Mule (Flatbed)", 4, 21)]


def test_terminals_list_code_with_artillery():
    code = {"lcVersion": 1, "units": [{"mulId": 1}, {"mulId": 2, "skill": 5}], "bs": [[13, 2], [16, 1], [14, 0]]}
    report = checked(as_json(code), CATALOGUE)
    assert [(card.type, card.pv) for card in report.units] == [("BM", 39), ("BM", 37), *[("OBA", 5)] * 2, ("OBA", 9)]


@pytest.mark.parametrize(
    "text",
    [
        "Pike PK-1 3 47\nImp 4 4 12",
        "pike  pk-1\t3\t47\nImp 4\t4\t12\n",
        "Pike PK-1,3,47\nImp 4,4,12",
        "Lance 1\n\n1. Pike PK-1 (Skill 3) 47 PV\n2. Imp 4 - skill: 4, PV: 12\nTotal: 59 PV",
        "Unit Skill PV\nPike PK-1 3 47\nImp 4 4 12",
        "Pike PK-1\t3\nImp 4\t4",
        xlsx([["Pike PK-1", 3, 47], ["Imp 4", 4, 12]]),
    ],
    ids=range(7),
)
def test_pasted_lines(text):
    assert fielded(checked(text, CATALOGUE)) == [("Pike PK-1", 3, 47), ("Imp 4", 4, 12)]


@pytest.mark.parametrize("name", ["Stoat A", "winter ermine a", "Stoat(Winter Ermine)  A", "Winter Ermine (Stoat) A"])
def test_a_clan_mech_goes_by_either_name(name):
    assert fielded(checked(f"Unit,Skill\n{name},4", CATALOGUE)) == [("Stoat (Winter Ermine) A", 4, 50)]


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        ("Unit,Skill\nLimpet Suit [Laser],4", ["Row 2", "(Sqd4)", "(Sqd5)"]),
        ("Unit,Skill\nHybrid Pike PK-1,4", ["Hybrid Pike PK-1 (Arden)"]),
        ("Pkie PK-1\nPike PK-2 4 41", ["Row 1", "Pike PK-1 (id 1)"]),
        ("Nothing like it\nPike PK-2", ["Row 1", "not in the catalogue"]),
        ("Imp 4", ["'Imp' with skill 4", "'Imp 4'"]),
        ("Unit,MUL ID\nPike PK-1,2", ["The id 2 is Pike PK-2"]),
        ("{{1,4},{99,4}}", ["Unit 2", "'99'"]),
        ("{{1,4},{2", ["After unit 1"]),
        ("{{1,4}} {{2,4}}", ["After unit 1"]),
        ("{{-3,4}}", ["custom"]),
        ('{"lcVersion": 1, "units": [{"mulId": 1}], "bs": [[3, 1]]}', ["support 3"]),
        ('{"currentASForce": null}', ["no list of members"]),
        ('{"units": [', ["not valid JSON"]),
    ],
)
def test_nothing_is_guessed(content, saying):
    detail = refusal(content, CATALOGUE).detail
    assert [words for words in saying if words not in detail] == []


@pytest.mark.parametrize("content", ["{{1,4}}", "Pike PK-1 4 39", "Unit,Skill,PV\nPike PK-1,4,39"])
def test_names_and_ids_alone_need_the_catalogue(content):
    assert "catalogue, which is empty" in refusal(content).detail


def test_a_stated_pv_is_held_to_the_catalogues():
    assert codes(checked("Pike PK-1 3 39", CATALOGUE).violations) == {"pv_mismatch"}


def test_a_card_that_differs_from_the_catalogue_stands_and_is_noted():
    report = checked("Unit,Type,Skill,Base PV\nPike PK-1,BM,4,30", CATALOGUE)
    assert report.total_pv == 30
    assert [note.code for note in report.notes if "base pv 39" in note.detail] == ["card_differs"]


@pytest.mark.parametrize(
    ("truth", "broken"),
    [
        ({"BFPointValue": 32}, ["pv_mismatch"]),
        ({"BFPointValue": 29}, []),
        ({"Rules": "Experimental"}, ["rules_level"]),
        ({"Rules": "Advanced"}, []),
        ({"BFAbilities": "DRO,JMPS3"}, ["jump", "ability"]),
        ({"Type": {"Name": "Support Vehicle"}}, ["unit_type"]),
    ],
)
def test_a_misstated_card_hides_no_violation(truth, broken):
    catalogue = catalogue_of(response([record(1, "Mule", "M1", "CV") | truth]))
    report = checked("Unit,Type,Skill,Base PV,Rules,Specials\nMule M1,CV,7,30,Standard,CASE", catalogue)
    assert [violation.code for violation in report.violations] == ["skill_range", *broken]


def test_our_own_json_is_filled_in_and_takes_the_faction_given():
    force = {"faction": "Rim", "era": "Thaw", "units": [{"chassis": "Pike", "variant": "PK-2", "type": "BM", "pv": 41}]}
    report = checked(as_json(force), CATALOGUE, faction="Marsh League", era=" ")
    assert (report.faction, report.era, report.units[0].structure) == ("Marsh League", "Thaw", 4)
