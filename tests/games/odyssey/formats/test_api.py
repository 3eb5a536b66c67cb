"""Formats over HTTP, on paper, in the log and on the command line."""

import csv
import json

import pytest

from tests.games.odyssey.formats.house import THURSDAY
from tests.support.armies import force_json
from tests.support.client import M, T, event, pdf_text, slip
from tests.support.forgery import rechained

DRAW = slip("ada", "bo", (2, 80), (2, 30)) | {"winner": None, "draw": True}


def pointers(problem):
    return [fault["pointer"] for fault in problem["errors"]]


def entries(api):
    return [json.loads(line) for line in api.fetch(f"{T}/export").data.splitlines()]


def test_the_shipped_formats_are_public(api):
    anyone = api.using(None)
    assert [each["id"] for each in anyone.get("/formats")["formats"]] == [
        "odyssey-350",
        "wolfnet-350-v3",
        "alpha-strike-open",
    ]
    assert anyone.get("/formats/alpha-strike-open")["force"]["pv"] == 400
    assert anyone.get("/formats/nine", 404)["code"] == "unknown_format"


def test_the_log_holds_the_whole_format_that_the_check_showed(any_api):
    resolved = any_api.using(None).post("/formats/check", THURSDAY, 200)
    assert any_api.registered(rules=THURSDAY).get(f"{T}/format") == entries(any_api)[0]["payload"]["format"] == resolved
    assert any_api.post("/formats/check", any_api.fetch(f"{T}/format.toml").data, 200) == resolved
    assert (resolved["force"]["banned"], resolved["force"]["limits"][0]["per"]) == ([], "force")
    assert any_api.get(T)["format_name"] == "Thursday night"


def test_creating_is_retried_safely_and_a_bad_format_stores_nothing(api):
    body = {"id": "open", "name": "Open", "format": THURSDAY}
    for format_, pointer in (
        ({"force": {"pvv": 1}}, "/format/force/pvv"),
        ({"scenarios": ["chess"]}, "/format/scenarios/0"),
        ({"force": {"banned": ["x" * 200] * 200}}, "/format"),
        ("nine", "/format"),
        (9, "/format"),
    ):
        assert pointers(api.post("/tournaments", body | {"format": format_}, 422)) == [pointer]
    assert api.get("/tournaments")["tournaments"] == []
    assert api.post("/tournaments", body) == api.post("/tournaments", body, 200)
    assert api.post("/tournaments", body | {"format": "odyssey-350"}, 409)["code"] == "id_taken"


def test_only_entries_that_release_0_1_0_would_misread_take_a_new_version(api):
    api.paired(rules=THURSDAY).events(M, DRAW)
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    assert [(e["type"], e["version"]) for e in entries(api) if e["version"] > 1 or e["match"]] == [
        ("tournament_created", 2),
        ("slip_submitted", 2),
        ("slip_submitted", 1),
    ]


def test_an_import_with_a_format_that_contradicts_itself_is_refused(api):
    lines = api.registered(rules=THURSDAY).fetch(f"{T}/export").data.splitlines()
    api.send("DELETE", T, expect=204)
    forged = rechained(lines, lambda log: log[0]["payload"]["format"]["scoring"]["points"].update(win=0))
    assert "contradicts itself" in api.post("/tournaments/import", forged, 422)["detail"]


def test_a_figure_outside_the_formats_range_is_a_422(api):
    api.paired(rules=THURSDAY)
    problem = api.events(M, slip("ada", "bo", won=(6, 221)), expect=422)
    assert problem["errors"] == [{"pointer": "/events/0/scores/ada/mov", "detail": "Must be from 0 to 220, in halves."}]
    assert pointers(api.events(M, DRAW | {"draw": False}, expect=422)) == ["/events/0/winner"]
    assert pointers(api.events(M, DRAW | {"winner": "ada"}, expect=422)) == ["/events/0/winner"]


def test_a_change_is_an_organisers_and_the_past_keeps_its_format(api):
    api.registered(rules=THURSDAY).send("PUT", f"{T}/players/ada/force", force_json("ada"), 200)
    before, change = api.head(), event("format_changed", format={"force": {"pv": 300}}, reason="Fewer tables")
    api.using(api.post(f"{T}/tokens", {"role": "judge", "name": "Jo"})["token"]).events(T, change, expect=403)
    api.events(T, change)
    assert (api.get(f"{T}/format")["force"]["pv"], api.get(f"{T}/format?as_of={before}")["force"]["pv"]) == (300, 320)
    assert [each["legal"] for each in api.get(f"{T}/players/ada/force/versions")["versions"]] == [True, False]
    assert api.send("PUT", f"{T}/players/ada/force", force_json("ada"), 200).json["version"] == 2


def test_a_list_is_checked_under_a_format_or_a_tournament_that_one_may_read(api):
    force = {"units": [{"chassis": "Pike", "type": "BM", "pv": 330}]}
    anyone = api.registered(rules=THURSDAY, private=True).using(None)
    assert anyone.post("/forces/check?format=alpha-strike-open", force, 200)["legal"]
    assert not api.post("/forces/check?tournament=open", force, 200)["legal"]
    for query, status in (
        ("tournament=open", 401),
        ("tournament=shut", 404),
        ("format=nine", 422),
        ("format=odyssey-350&tournament=open", 422),
    ):
        anyone.post(f"/forces/check?{query}", force, status)


@pytest.mark.parametrize("title", ["Thursday 320", "67/320"])
def test_a_lists_title_may_give_the_formats_limit(api, title):
    api.registered(rules=THURSDAY)
    pasted = f"{title}\nUnit,Variant,Type,Skill,PV\nPike,P1,BM,4,40\nMule,M1,CV,4,27\n".encode()
    assert api.post("/forces/check?tournament=open", pasted, 200)["total_pv"] == 67


def test_every_sheet_has_the_formats_figures(api):
    api.deployed("salvage", rules=THURSDAY).events(M, event("objective_scored", player="ada", objective="yard"), DRAW)
    for sheet, *expected in (
        (
            "format.pdf",
            "differ from Odyssey 350",
            "Changed: A deployment is at most 220 PV (was 250) and 10 units.",
            "5 minutes (was 10) of set-up",
            "New: Salvage Run.",
            "Not played: Capture",
        ),
        ("players/ada/force.pdf", "306 PV · Thursday night"),
        ("rounds/1/pairings.pdf", "5 minutes of set-up, then 55 of play"),
        ("rounds/1/slips.pdf", "The yard: 2 OP while held", "+2 OP (6 OP at most). MOV is 220", "Winner Draw"),
        ("standings.pdf", "Thursday night", "Pts W D L", "3 for a win, 1 for a draw", "3 OP and 110 MOV"),
        ("matches/r1-t1/audit.pdf", "Ada holds “The yard”", "a draw (Ada 2 OP"),
    ):
        text = pdf_text(api.fetch(f"{T}/{sheet}"))
        assert [words for words in expected if words not in text] == [], text
    first, second, *_ = csv.DictReader(api.fetch(f"{T}/standings.csv").data.decode("utf-8-sig").splitlines())
    assert (first["separated_by"], second["separated_by"]) == ("mov", "points")
    assert (first["R1 result"], first["draws"], first["points"]) == ("draw", "1", "1")


def test_check_force_takes_an_id_or_a_file(warledger, tmp_path):
    force, rules = tmp_path / "force.csv", tmp_path / "rules.toml"
    force.write_text("Unit,Variant,Type,Skill,PV\nPike,P1,BM,4,380\n")
    warledger("check-force", "--format", "alpha-strike-open", str(force))
    rules.write_text("[force]\npv = 379")
    assert "1 too many" in " ".join(
        warledger("check-force", "--format", str(rules), str(force), exit_code=1).stdout.split()
    )
    rules.write_text("[force]\npvv = 379")
    assert "force.pvv" in warledger("check-force", "--format", str(rules), str(force), exit_code=2).stderr
    for unknown in ("wolfnet", ""):
        assert "wolfnet-350-v3" in warledger("check-force", "--format", unknown, str(force), exit_code=2).stderr
