"""Lists, sign-up sheets and the catalogue over the API. The units and factions are invented."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from service.commands import tokens
from service.commands.access import ADMIN
from tests.games.odyssey.lists.samples import only, record, response
from tests.support.armies import force_json
from tests.support.client import Client, M, T, deployment, event, pdf_text

FORCE = f"{T}/players/ada/force"
LEGAL, FLAGGED = b"Pike PK-1 3 47\nStoat A 4 50", b"Pike PK-1 3 47\nPike PK-1 4 39"
MARSH = "?faction=Marsh League&era=Thaw"


def put(api, content, query="", expect=200):
    return api.send("PUT", FORCE + query, content, expect).json


def loaded(api):
    api.post("/catalog", response(), 200)
    return api


def codes(findings):
    return [finding["code"] for finding in findings]


def holding(api, role):
    return api.using(tokens.issue(api.service, ADMIN, "open", tokens.NewToken(role, role)).token)


def on(api, day):
    api.service.now = lambda: datetime(2026, 3, day, tzinfo=UTC)
    return api


def test_anyone_may_check_and_the_answer_is_what_submitting_gives(api):
    head = loaded(api).registered().head()
    report = api.using(None).post("/forces/check", FLAGGED, 200)
    assert api.head() == head
    assert (report["legal"], report["total_pv"], report["violations"][0]["units"]) == (False, 86, ["u1", "u2"])
    assert report.items() <= put(api, FLAGGED).items()


def test_json_that_does_not_fit_is_pointed_at_and_not_stored(api):
    head = api.registered().head()
    problem = put(api, {"units": [{"chassis": "Pike", "type": "BM", "pv": "9", "colour": 1}]}, expect=422)
    assert [fault["pointer"] for fault in problem["errors"]] == ["/units/0/pv", "/units/0/colour"]
    assert put(api, b"Unit,Type,PV\nPike,BM,lots", expect=422)["code"] == "unreadable"
    assert api.head() == head


def test_a_force_outlives_the_catalogue(any_api, open_worker, tmp_path):
    force = put(loaded(any_api).registered(), FLAGGED)
    any_api.send("DELETE", "/catalog", expect=204)
    any_api.post("/forces/check", FLAGGED, 422)
    elsewhere = Client(open_worker(f"sqlite:///{tmp_path / 'elsewhere.db'}"))
    elsewhere.post("/tournaments/import", any_api.fetch(f"{T}/export").data)
    assert elsewhere.get(FORCE) == any_api.get(FORCE) == force


def test_every_worker_sees_what_another_loads(open_worker, database_url):
    one, other = (Client(open_worker(database_url)) for _ in range(2))
    assert loaded(one).post("/forces/check", b"Pike PK-1", 200)["total_pv"] == 39
    other.post("/catalog", response([record(1, "Pike", "PK-1", pv=40)]), 200)
    assert one.post("/forces/check", b"Pike PK-1\nStoat A", 200)["total_pv"] == 90


def test_loads_at_the_same_time_all_count(any_api):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: any_api.post("/catalog", response(only(1, n), f"Faction {n}"), 200), range(2, 6)))
    summary = any_api.get("/catalog")
    assert (summary["units"], len(summary["lists"])) == (5, 4)


def test_the_organiser_settles_the_general_list(any_api):
    def choose(general, expect=200):
        any_api.send("PUT", "/catalog/general-lists", {"faction": "marsh league", "general": general}, expect)
        return any_api.post(f"/forces/check{MARSH}", LEGAL, 200)

    assert any_api.post("/catalog", response(only(1), "Marsh League"), 200)["availability"]["units"] == 1
    any_api.post("/catalog", response(only(4), "Rim General"), 200)
    assert "availability" in codes(choose("Rim Genral", 409)["unchecked"])
    assert codes(choose(None)["violations"]) == ["availability"]
    assert codes(choose("rim general")["violations"]) == []
    assert any_api.get("/catalog")["general_lists"] == [{"faction": "Marsh League", "general": "Rim General"}]


@pytest.mark.parametrize("part", ["", "/versions", ".pdf"])
def test_a_force_is_a_judges_secret_until_round_one_is_paired(api, part):
    put(loaded(api).registered(), FLAGGED)
    before = api.head()
    api.using(None).fetch(FORCE + part, 401)
    holding(api, "scorer").fetch(FORCE + part, 403)
    holding(api, "judge").fetch(FORCE + part)
    api.post(f"{T}/rounds", {})
    api.using(None).fetch(FORCE + part)
    api.using(None).fetch(f"{FORCE}.pdf?as_of={before}", 401)


def test_deploying_from_a_flagged_force(api):
    put(loaded(api).paired(level="competition"), FLAGGED)
    holding(api, "scorer").events(M, deployment("ada", "u1"), expect=403)
    holding(api, "judge").events(M, deployment("ada", "u1"), expect=409)
    holding(api, "judge").events(M, deployment("ada", "u1") | {"reason": "Only one Pike is fielded"})
    assert "flagged for repeated variants" in api.get(f"{M}/replay")["steps"][0]["text"]


def test_every_version_is_kept_and_one_after_the_deadline_is_late(api):
    loaded(api).registered(level="tournament", starts_at="2026-03-14T00:00:00Z")
    assert api.get(T)["list_deadline"] == "2026-03-11T00:00:00Z"
    put(on(api, 11), LEGAL)
    put(on(api, 12), LEGAL)
    put(on(api, 12), FLAGGED)
    versions = api.get(f"{FORCE}/versions")["versions"]
    assert [(each["version"], each["submitted_at"][:10], each["late"], each["legal"]) for each in versions] == [
        (1, "2026-03-11", False, True),
        (2, "2026-03-12", True, False),
    ]


def test_checking_a_punctual_list_again_does_not_make_it_late(api):
    put(on(loaded(api).registered(level="tournament", lists_due="2026-03-11T00:00:00Z"), 10), LEGAL, MARSH)
    api.post("/catalog", response(only(4), "Unique"), 200)
    again = put(on(api, 13), LEGAL, MARSH)
    assert (again["version"], again["late"], codes(again["violations"])) == (2, False, ["unique"])


def test_an_extension_forgives_a_list_that_is_sent_again(api):
    assert put(on(api.registered(level="tournament", starts_at="2026-03-14T00:00:00Z"), 12), force_json("ada"))["late"]
    api.events(T, event("settings_changed", settings={"lists_due": "2026-03-12T18:00:00Z"}, reason="Snow"))
    assert not put(on(api, 13), force_json("ada"))["late"]


@pytest.mark.parametrize("setup", [{"level": "tournament"}, {"level": "competition", "lists_due": "2020-01-01T00:00Z"}])
def test_with_no_deadline_nothing_is_late(api, setup):
    assert not put(api.registered(**setup), force_json("ada"))["late"]


def test_the_force_sheet_names_rules_in_words_and_gives_no_advice(api):
    put(api.registered(), b"Reed Wardens\nPike PK-1 BM 4 39")
    text = pdf_text(api.fetch(f"{FORCE}.pdf"))
    assert ("rules level" in text, "_" in text, "catalogue" in text, "Reed Wardens" in text) == (True, *[False] * 3)


def test_the_force_sheet(api):
    put(loaded(api).registered(level="tournament", lists_due="2020-01-01T00:00Z", half_pv="up"), FLAGGED)
    text = pdf_text(api.fetch(f"{FORCE}.pdf"))
    for expected in ("Force of Ada", "Not legal: 1 violation", "late", "47 24", "taken 2 times", api.get(T)["head"]):
        assert expected in text


def test_the_largest_force_with_the_longest_names_prints(api):
    unit = {"chassis": "W" * 200, "variant": "霧" * 200, "type": "AF", "pv": 9999, "abilities": ["DRO " * 50] * 5}
    put(api.registered(), {"units": [unit | {"id": f"{n}{'W' * 60}"} for n in range(17)]})
    assert "169983" in pdf_text(api.fetch(f"{FORCE}.pdf"))


def test_a_sign_up_sheet_is_taken_whole_and_once(any_api):
    any_api.registered("").post(f"{T}/players/import", b"Name,Club\nAda,North\n#REF!,South\n", 422)
    assert any_api.get(f"{T}/players") == {"players": []}
    first, again = (any_api.post(f"{T}/players/import", b"Name,Email\nDave,d@example.org\nDave,") for _ in range(2))
    assert [player["name"] for player in first["players"]] == ["Dave", "Dave"]
    assert first["players"] == again["players"] == any_api.get(f"{T}/players")["players"]
    assert (first["skipped"], again["skipped"][1]) == (
        [],
        {"row": 3, "detail": "Dave is already registered, as Dave (2)."},
    )
    assert b"example.org" not in any_api.fetch(f"{T}/export").data


def test_an_edited_sign_up_sheet_registers_only_its_newcomers(api):
    ada, dave, bo = api.registered("").post(f"{T}/players/import", b"Name\nAda\nDave\nBo")["players"]
    edited = api.post(f"{T}/players/import", b"Name\nCy\nDAVE\nAda\nDave")["players"]
    assert edited[1:3] == [dave, ada]
    assert api.get(f"{T}/players")["players"] == [ada, dave, bo, edited[0], edited[3]]


def test_a_name_repeated_on_a_new_sheet_may_be_a_namesake(api):
    api.registered("").post(f"{T}/players/import", b"Name\nAda\nDave\nBo")
    assert "repeats Dave" in api.post(f"{T}/players/import", b"Name\nCy\nDave\nEve", 409)["detail"]
    assert len(api.get(f"{T}/players")["players"]) == 3
