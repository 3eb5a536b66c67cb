import json

import pytest

from service.commands import maintenance, verifying
from service.games.odyssey.demo.tournament import OPEN
from tests.support.client import Client, M, T, event, hit, pdf_text, slip, void

IMPORT = "/tournaments/import"


@pytest.fixture
def elsewhere(open_worker, tmp_path):
    return Client(open_worker(f"sqlite:///{tmp_path}/elsewhere.db"))


def test_as_of_shows_exactly_what_was_known_after_each_entry(any_api):
    any_api.deployed()
    seen = {}
    for path, step in (
        (M, hit(16)),
        (M, event("time_expired")),
        (M, void(any_api.head() + 1)),
        (T, event("penalty_issued", player="bo", offence="invalid_list", reason="Over 350 PV")),
        (T, event("player_renamed", player="ada", name="Ada Kell")),
    ):
        seq = any_api.seq_of(path, step)
        seen[seq] = any_api.get(M), any_api.get(f"{T}/standings"), any_api.get(f"{M}/replay")
    for seq, then in seen.items():
        assert tuple(any_api.get(f"{path}?as_of={seq}") for path in (M, f"{T}/standings", f"{M}/replay")) == then
    any_api.get(f"{M}?as_of=2", 404)


def test_a_dry_run_shows_the_effect_on_the_match_and_on_ranks(api):
    wrong = api.deployed().seq_of(M, hit(16), event("time_expired"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di", (1, 10), (0, 0)))
    preview = api.events(M, void(wrong), dry_run=True, expect=200)
    assert preview["match"]["winner"] == "bo"
    moves = {change["player"]: (change["before"], change["after"]) for change in preview["rank_changes"]}
    assert moves == {"cy": (2, 1), "bo": (3, 2), "ada": (1, 3)}
    api.events(M, void(wrong))
    assert api.get(f"{T}/standings")["rows"] == preview["standings"]["rows"]


def test_the_tournament_lists_a_dispute_with_its_figures_until_it_is_settled(api):
    api.deployed().events(M, hit(16), event("time_expired"), slip("ada", "bo", (2, 30), (0, 50)))
    [dispute] = api.get(T)["disputes"]
    assert dispute["disagreements"] == [{"figure": "objective_points", "player": "ada", "slip": 2, "log": 1}]
    assert api.get(f"{T}/disputes")["disputes"] == [dispute]
    assert "table 1 is disputed" in api.post(f"{T}/rounds", {}, 409)["detail"]
    api.events(M, hit(14, bunker=2, before=api.head() - 1, reason="Not tapped in"))
    assert api.get(T)["disputes"] == []


def test_the_audit_sheet_gives_every_reason_and_each_units_fate(api):
    wrong = api.deployed().seq_of(M, hit(16), event("unit_destroyed", owner="bo", unit="pike"), event("time_expired"))
    undo = api.seq_of(M, void(wrong) | {"reason": "Wrong <b>table</b>"})
    api.events(
        M,
        void(undo) | {"reason": "It was this table after all"},
        slip("bo", "ada", kind="result_ruled", reason="Dice & cards"),
    )
    api.events(T, event("penalty_issued", player="bo", offence="tampering", reason="Shaved dice"))
    text = pdf_text(api.fetch(f"{M}/audit.pdf"))
    for expected in (
        "Wrong <b>table</b>",
        "It was this table after all",
        "Dice & cards",
        "Shaved dice",
        "destroyed, turn 1",
        api.get(T)["head"],
    ):
        assert expected in text


def test_a_match_with_no_entries_can_be_replayed_and_audited(api):
    assert api.paired().get(f"{M}/replay") == {"steps": [], "set_aside": [], "verdict": None}
    assert "no result yet" in pdf_text(api.fetch(f"{M}/audit.pdf"))


def test_export_then_import_is_the_identity(elsewhere, any_api):
    OPEN.add_to(elsewhere.service)
    export = elsewhere.fetch("/tournaments/demo/export").data
    assert any_api.post(IMPORT, export)["appended"] == len(export.splitlines())
    for path in ("", "/export", "/standings", "/matches/r2-t1/replay"):
        assert any_api.fetch(f"/tournaments/demo{path}").data == elsewhere.fetch(f"/tournaments/demo{path}").data
    here, there = (pdf_text(each.fetch("/tournaments/demo/standings.pdf")) for each in (any_api, elsewhere))
    assert here == there
    assert verifying.verify_stored(any_api.service, "demo").faults == []


def test_an_import_may_repeat_or_extend_the_stored_log_but_not_leave_it(api, elsewhere):
    short = api.deployed().fetch(f"{T}/export").data
    elsewhere.post(IMPORT, short)
    assert elsewhere.get(M)["version"] == 2
    seq = api.seq_of(M, hit(15))
    longer = api.fetch(f"{T}/export").data
    assert [elsewhere.post(IMPORT, file, 200)["appended"] for file in (short, longer, longer)] == [0, 1, 0]
    assert elsewhere.get(M) == api.get(M)
    assert f"before entry {seq}" in elsewhere.post(IMPORT, short, 409)["detail"]

    api.events(M, hit(1), hit(1))
    elsewhere.events(M, hit(2))
    assert f"from entry {seq + 1} on" in elsewhere.post(IMPORT, api.fetch(f"{T}/export").data, 409)["detail"]


def test_a_damaged_import_stores_nothing(api, elsewhere):
    export = api.deployed().fetch(f"{T}/export").data
    assert "line 10" in elsewhere.post(IMPORT, export[:-30], 422)["detail"]
    assert maintenance.tournament_ids(elsewhere.service) == []


def test_the_log_route_and_the_export_give_the_same_entries(api):
    lines = api.deployed().fetch(f"{T}/export").data.splitlines()
    assert list(map(json.loads, lines)) == api.get(f"{T}/events")["events"]
