"""QuickList responses with invented records, which have the flaws of real ones."""

import pytest

from service.domain.refusals import Unreadable
from service.games.odyssey.catalogue.quicklist import read_quicklist
from tests.games.odyssey.lists.samples import catalogue_of, checked, codes, only, record, refusal, response

MARSH = {"faction": "marsh  league", "era": "THAW"}


@pytest.mark.parametrize(
    ("flaw", "field", "read"),
    [
        ({"Name": " Pike   PK-1 "}, "name", "Pike PK-1"),
        ({"Variant": None}, "variant", ""),
        ({"BFType": "bm"}, "type", "BM"),
        ({"BFType": None}, "type", "BM"),
        ({"BFType": "CV", "Type": {"Name": "Support Vehicle"}}, "type", "SV"),
        ({"BFType": "BM", "Type": {"Name": "Infantry"}}, "type", "BA"),
        ({"BFType": "ci", "Type": {"Name": "Infantry"}}, "type", "CI"),
        ({"BFType": "CF", "Type": {"Name": "Aerospace"}}, "type", "CF"),
        ({}, "damage", "3/2/0*"),
        ({"BFAbilities": None}, "abilities", ()),
        ({"BFAbilities": "TUR(3/3/-,SRM1/1), JMPW 2,"}, "abilities", ("TUR(3/3/-,SRM1/1)", "JMPW 2")),
        ({"BFAbilities": "EE,TUR(1/1/-,FLK(0*,0*)"}, "abilities", ("EE", "TUR(1/1/-,FLK(0*,0*)")),
    ],
)
def test_flawed_records_are_read(flaw, field, read):
    assert getattr(read_quicklist(response([record(1, "Pike", "PK-1") | flaw])).records["1"], field) == read


def test_every_record_is_read_or_skipped_with_a_reason():
    odd = [record(2, "Wren", "W", pv=0), record(3, "Wren", "X", BFArmor="thick"), record(1, "Wren", "Y"), 7]
    read = read_quicklist(response([*only(1), *odd, record(4, "Wren", "Z", BFSize=40)]))
    assert list(read.records) == ["1"]
    sayings = ("no Alpha Strike card", "BFArmor", "earlier record", "no Id", "out of range")
    assert [each.position for each, words in zip(read.skipped, sayings, strict=True) if words in each.reason] == [
        *range(2, 7)
    ]


@pytest.mark.parametrize("content", [b"[]", b'{"Units": 3}', b"<html>", b'{"Units": [1]}', b'{"Units":[],"Crumbs":7}'])
def test_what_is_no_response_is_refused(content):
    with pytest.raises(Unreadable):
        read_quicklist(content)


def test_one_card_under_two_ids_is_one_unit_but_two_cards_are_a_choice():
    twins = catalogue_of(response(only(1)), response([record("new", "Pike", "PK-1", pv=39)], "Marsh League"))
    assert "availability" not in codes(checked("Pike PK-1", twins, **MARSH).unchecked)
    rivals = catalogue_of(response([*only(1), record("new", "Pike", "PK-1", pv=40)]))
    assert "(id 1) or Pike PK-1 (id new)" in refusal("Pike PK-1", rivals).detail


def test_a_nickname_may_keep_or_lose_its_quotes():
    catalogue = catalogue_of(response([record(1, "Pike", 'PK-9 "Gar"', pv=20)]))
    assert checked('Pike PK-9 "Gar" 4 20\nPike PK-9 “Gar” 4\nPike PK-9 Gar', catalogue).total_pv == 60


def test_spaces_decide_only_between_names_that_are_otherwise_alike():
    catalogue = catalogue_of(response([record(1, "Pike II", "C", pv=20), record(2, "Pike IIC", "", pv=30)]))
    assert checked("Pike II C\nPike IIC", catalogue).total_pv == 50


@pytest.mark.parametrize(
    ("search", "finding"),
    [
        ({"faction": "Marsh League"}, "unchecked"),
        ({"faction": "Marsh League, Rim General"}, "violations"),
        ({"faction": "Rim General, Marsh League", "Rules": "Introductory, Standard, Advanced"}, "violations"),
        ({"faction": "Marsh League, Rim General", "Types": "BattleMech"}, "unchecked"),
        ({"faction": "Marsh League, Fen Combine"}, "unchecked"),
        ({"faction": "Marsh League, Rim General", "era": "Thaw, Frost"}, "unchecked"),
    ],
)
def test_a_search_rules_a_unit_out_only_if_it_was_whole(search, finding):
    report = checked("Pike PK-2", catalogue_of(response(), response(only(1), **search)), **MARSH)
    assert "availability" in codes(getattr(report, finding))


def test_a_whole_list_replaces_and_a_filtered_one_adds():
    lists = [response(only(1), "Unique"), response(only(2), "Unique"), response(only(4), "Unique", Types="BattleMech")]
    report = checked("Pike PK-1\nPike PK-2\nStoat A", catalogue_of(*lists), **MARSH)
    assert [(found.code, found.units) for found in report.violations] == [("unique", ("u2",)), ("unique", ("u3",))]


@pytest.mark.parametrize("faction", ["Night\x00Watch", "Night\x7fWatch"])
def test_a_faction_is_a_name_like_any_other(faction):
    with pytest.raises(Unreadable, match="Crumbs cannot be read"):
        read_quicklist(response(faction=faction))
