from pathlib import Path

import pytest

from service.commands import maintenance
from service.projections import feed
from tests.support.armies import ADA, BO
from tests.support.client import Client, M, T, cut_down, deployment, event, hit, slip, void
from tests.support.scenes import BATTLES, CAMPAIGN, LOGGED_GAME, battle, campaign

LOGS = sorted((Path(__file__).parents[1] / "releases" / "0.1.0-results").glob("*.jsonl"))
TABLE = "Round 1, table 1, Ada against Bo"


def caused(api, path, *events):
    tournament = "/".join(path.split("/")[:3])
    after = api.get(tournament)["as_of"]
    api.events(path, *events)
    return api.get(f"{tournament}/feed?after={after}")["notices"]


def told(api, path, *events):
    return [f"{notice['type']}: {notice['text']}" for notice in caused(api, path, *events)]


def test_a_round_is_told_with_names_beside_ids(api):
    [notice] = api.paired().using(None).get(f"{T}/feed")["notices"]
    sides = [{"id": "ada", "name": "Ada"}, {"id": "bo", "name": "Bo"}]
    expected = {
        "seq": api.head(),
        "type": "round_paired",
        "text": "Round 1 is paired: Bunkers, at 2 tables.",
        "data": {"round": 1, "matches": [{"match": "r1-t1", "table": 1, "sides": sides}, {"table": 2}], "byes": []},
    }
    assert cut_down(notice, expected) == expected


def test_actions_and_renames_are_not_told(api):
    assert told(api.paired(), M, deployment("ada", ADA), deployment("bo", BO), hit(16), event("turn_ended")) == []
    api.events(M, slip("ada", "bo"))
    assert told(api, T, event("player_renamed", player="ada", name="Ida", reason="Misheard")) == []


def test_each_change_of_a_result_is_told(api):
    api.deployed().events(M, hit(20))
    [ended] = caused(api, M, event("time_expired"))
    expected = {"match": "r1-t1", "status": "finished", "source": "log", "winner": "ada", "winner_name": "Ada"}
    assert cut_down(ended["data"], expected) == expected
    [disputed] = caused(api, M, slip("bo", "ada", won=(4, 150.5)))
    assert disputed["text"] == f"{TABLE}: Bo wins (Ada 1 OP and 50 MOV, Bo 4 OP and 150.5 MOV). The result is disputed."
    assert disputed["data"]["scores"]["bo"] == {"objective_points": 4, "mov": 150.5}
    assert told(api, M, slip("bo", "ada", kind="result_ruled", reason="Seen by a judge")) == [
        f"result_changed: {TABLE}: Bo wins by a judge's ruling (Ada 1 OP and 50 MOV, Bo 4 OP and 150 MOV)."
    ]
    assert "Seen by" not in api.fetch(f"{T}/feed").text


def test_a_voided_slip_leaves_no_result(api):
    [notice] = caused(api, M, void(api.deployed().seq_of(M, slip("ada", "bo"))))
    assert (notice["text"], notice["data"]["status"]) == (f"{TABLE}: there is no result now.", "in_progress")


@pytest.mark.parametrize(("log", "words"), [("endings", ": awaiting a roll-off."), ("cut", " wins by a walkover (")])
def test_a_roll_off_and_a_walkover_are_told(api, log, words):
    assert words in api.fetch(f"{imported(api, LOGS[0].with_stem(log))}/feed").text


def test_a_penalty_is_told_without_its_reason_or_a_sealed_deployment(api):
    api.paired().events(M, deployment("ada", ADA))
    [notice] = caused(
        api, T, event("penalty_issued", player="bo", offence="game_loss", match="r1-t1", reason="Loaded dice")
    )
    assert (notice["data"]["source"], notice["data"]["winner"]) == ("penalty", "ada")
    [undone] = caused(api, T, void(notice["seq"]))
    assert undone["data"]["source"] is None
    assert [word for word in ("Loaded", "in error", *ADA.split()) if word in api.fetch(f"{T}/feed").text] == []


def test_a_setting_that_changes_a_score_is_told(api):
    api.deployed().events(M, event("unit_crippled", owner="bo", unit="pike"), event("time_expired"))
    [notice] = caused(api, T, event("settings_changed", settings={"half_pv": "up"}, reason="As announced"))
    assert notice["data"]["scores"]["ada"]["mov"] == api.get(M)["scores"]["ada"]["mov"]


def test_a_round_that_is_changed_cancelled_and_brought_back(api):
    assert told(api.paired(), T, event("players_swapped", players=["bo", "cy"], reason="Brothers")) == [
        "round_changed: Round 1 is changed. Table 1: Ada against Cy. Table 2: Bo against Di."
    ]
    match = api.get(f"{T}/rounds/1")["matches"][0]["id"]
    api.events(f"{T}/matches/{match}", slip("ada", "cy"))
    cancelled, lost = caused(api, T, event("round_cancelled", round=1, reason="Fire alarm"))
    assert (cancelled["type"], lost["data"]["withdrawn"], lost["data"]["winner"]) == ("round_cancelled", True, None)
    paired, back = caused(api, T, event("round_restored", round=1, reason="All clear"))
    assert (paired["type"], back["data"]["withdrawn"], back["data"]["winner"]) == ("round_paired", False, "ada")


def test_the_clock(api):
    now = api.paired().service.now()
    api.service.now = lambda: now
    notices = caused(
        api,
        T,
        event("clock_started"),
        event("clock_paused", match="r1-t2"),
        event("clock_resumed", match="r1-t2"),
        event("extra_time_granted", match="r1-t1", minutes=5),
    )
    notices += caused(api, T, void(notices[-1]["seq"])) + caused(api, T, void(notices[0]["seq"]))[:1]
    assert {notice["type"] for notice in notices} == {"clock_changed"}
    assert notices[0]["text"] == "The clock of round 1 starts, with 10:00 of set-up left."
    assert [notice["text"].partition(",")[0] for notice in notices[1:]] == [
        "The clock of table 2 in round 1 is paused",
        "The clock of table 2 in round 1 runs again",
        "The clock of table 1 in round 1 gets 5 minutes more",
        "The clock of table 1 in round 1 is changed",
        "The clock of round 1 is reset.",
    ]
    expected = {"match": "r1-t2", "table": 2, "phase": "set_up", "paused": True, "seconds_left": 600}
    assert cut_down(notices[1]["data"], expected) == expected


def test_finalizing_and_reopening(api):
    api.paired().events(M, slip("ada", "bo", won=(4, 200)))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    final, reopened = caused(api, T, event("tournament_finalized")) + caused(
        api, T, event("tournament_reopened", reason="A late slip")
    )
    assert final["text"] == "The standings of Test Open are final. First place: Ada."
    assert final["data"]["standings"][0] == {"rank": 1, "player": "ada", "name": "Ada"}
    assert (reopened["type"], reopened["data"]) == ("tournament_reopened", {"revision": 1, "standings": []})


def test_a_campaign_and_a_battle(api):
    campaign(api).events(f"{CAMPAIGN}/matches/g1", *LOGGED_GAME)
    api.events(CAMPAIGN, event("match_cancelled", match="g1", reason="Twice"))
    assert [notice["type"] for notice in api.get(f"{CAMPAIGN}/feed")["notices"]] == [
        *("match_arranged", "result_changed", "match_cancelled", "result_changed")
    ]
    assert told(battle(api), f"{BATTLES}/matches/b1", event("winner_ruled", winner="red", reason="Time")) == [
        "result_changed: Battle 1, Red against Blue: a win for Red, by a judge's ruling."
    ]


def imported(api, log):
    return f"/tournaments/{api.send('POST', '/tournaments/import', log.read_bytes(), 201).json['id']}"


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
def test_every_cursor_gives_the_same_notices_and_they_end_in_the_results_that_stand(api, log):
    path = imported(api, log)
    whole = api.get(f"{path}/feed")
    for after in range(0, whole["as_of"], 7):
        assert api.get(f"{path}/feed?after={after}")["notices"] == [n for n in whole["notices"] if n["seq"] > after]
    last = {n["data"]["match"]: n["data"] for n in whole["notices"] if n["type"] == "result_changed"}
    fields = ("status", "source", "outcome", "winner")
    assert {match: [data[name] for name in fields] for match, data in last.items() if data["source"]} == {
        match["id"]: [match[name] for name in fields]
        for match in api.get(f"{path}/matches")["matches"]
        if match["source"]
    }


def test_a_reader_who_keeps_up_gets_what_a_latecomer_does(any_api, open_worker, database_url):
    api = any_api.deployed()
    followed = api.get(f"{T}/feed")["notices"]
    for path, posted in (
        (M, event("unit_crippled", owner="bo", unit="pike")),
        (f"{T}/matches/r1-t2", slip("cy", "di")),
        (T, event("clock_started")),
        (M, event("time_expired")),
        (T, event("settings_changed", settings={"half_pv": "up"}, reason="As announced")),
        (T, event("penalty_issued", player="cy", offence="game_loss", match="r1-t2", reason="Loaded dice")),
    ):
        followed += caused(api, path, posted)
    assert len(followed) >= 5
    assert api.get(f"{T}/feed")["notices"] == followed
    maintenance.rebuild(api.service, "open")
    assert Client(open_worker(database_url)).get(f"{T}/feed")["notices"] == followed


def pages(api, query=""):
    found = [api.get(f"{T}/feed?{query}")]
    while found[-1]["more"]:
        found.append(api.get(f"{T}/feed?after={found[-1]['as_of']}&{query}"))
    return [page["notices"] for page in found]


def test_a_page_never_splits_a_seq(api):
    api.paired().events(M, slip("ada", "bo"))
    api.events(T, event("round_cancelled", round=1, reason="Fire alarm"))
    assert [len(page) for page in pages(api, "limit=1")] == [1, 1, 2]
    assert [len(page) for page in pages(api, "limit=3")] == [2, 2]


def test_a_long_log_comes_in_pages_of_which_none_is_empty_before_the_end(api, monkeypatch):
    api.deployed().events(M, *[hit()] * 9, slip("ada", "bo"))
    monkeypatch.setattr(feed, "PAGE_ENTRIES", 3)
    assert [[notice["type"] for notice in page] for page in pages(api)] == [["round_paired"], ["result_changed"]]


def test_a_poll_gets_304_until_the_log_grows(api):
    head, browser = api.paired().head(), api.app.test_client()
    assert api.get(f"{T}/feed?after={head + 5}") == {"as_of": head, "more": False, "notices": []}
    held = {"If-None-Match": api.using(None).fetch(f"{T}/feed?after={head}").headers["ETag"]}
    assert browser.get(f"/api/v1{T}/feed?after={head}", headers=held).status_code == 304
    assert browser.get(f"/api/v1{T}/feed?after=0", headers=held).status_code == 200
    api.events(M, slip("ada", "bo"))
    assert browser.get(f"/api/v1{T}/feed?after={head}", headers=held).status_code == 200


def test_a_private_feed_takes_a_reader(api):
    reader = api.paired(private=True).post(f"{T}/tokens", {"role": "reader", "name": "Bot"})["token"]
    api.using(None).get(f"{T}/feed", 401)
    assert api.using(reader).get(f"{T}/feed")["notices"]


@pytest.mark.parametrize("query", ["after=-1", "after=x", "limit=0", "limit=10001"])
def test_a_bad_query_is_refused(api, query):
    assert api.paired().get(f"{T}/feed?{query}", 422)["errors"][0]["pointer"] == f"/{query.partition('=')[0]}"


def test_a_page_ends_once_it_has_judged_many_matches_even_with_no_notice(api, monkeypatch):
    start = api.paired().get(T)["as_of"]
    api.events(T, *(event("player_renamed", player="ada", name=name) for name in ("Ada K", "Ada Kell")))
    monkeypatch.setattr("service.projections.feed.PAGE_VERDICTS", 2)
    assert api.get(f"{T}/feed?after={start}") == {"as_of": start + 1, "more": True, "notices": []}
