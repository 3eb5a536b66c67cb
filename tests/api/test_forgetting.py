"""Forgetting a player: the names go, and everything else stays."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import Column, ForeignKey, Integer, Table, insert, select

from service.commands.verifying import verify_stored
from service.events.tables import metadata, owned_by_tournament
from tests.support.client import Client, M, T, event, slip
from tests.support.forgery import rechained
from tests.support.receipts import finished, forget, player
from tests.support.scenes import CAMPAIGN, arranged, campaign

NAMES = re.compile(rb"quill?on|[sz]arathe|Q's tablet", re.IGNORECASE)
FINAL = event("tournament_finalized")
RELEASED = Path(__file__).parents[1] / "releases/0.1.0"


def log_of(api, tournament=T):
    return [json.loads(line) for line in api.fetch(f"{tournament}/export").data.splitlines()]


def figures(api, tournament=T):
    rows = api.get(f"{tournament}/standings")["rows"]
    return [row | {"name": "", "label": ""} for row in rows], api.get(f"{tournament}/matches")


def test_the_names_go_and_every_figure_stays(any_api):
    api = finished(any_api)
    before, log = figures(api), log_of(api)
    done = forget(api)
    assert done["replaced"] == [
        {"field": "payload.name", "seqs": [5, 6]},
        {"field": "reason", "seqs": [6, 13]},
        {"field": "actor.name", "seqs": [13]},
    ]
    *copied, record = log_of(api)
    assert (record["type"], record["payload"]["replaced"]) == ("player_forgotten", done["replaced"])
    assert (copied[:4], [each["id"] for each in copied]) == (log[:4], [each["id"] for each in log])
    assert (figures(api), api.get(T)["final"], api.get(T)["head"]) == (before, True, done["head"])
    for path in ("export", "tokens", "players", "standings.csv?as_of=5", "matches/r1-t1/replay"):
        assert not NAMES.search(api.fetch(f"{T}/{path}").data), path
    assert verify_stored(api.service, "open").faults == []
    assert forget(api) == done | {"replaced": []}


def test_no_trace_is_left_in_the_files_of_sqlite(api, tmp_path):
    finished(api)
    assert any(NAMES.search(file.read_bytes()) for file in tmp_path.iterdir())
    assert forget(api)["traces_remain"] is False
    assert not any(NAMES.search(file.read_bytes()) for file in tmp_path.iterdir())


def test_no_worker_or_browser_keeps_the_old_name(any_api, open_worker, database_url):
    browser = Client(open_worker(database_url)).app.test_client()
    finished(any_api)
    pages = (f"/api/v1{T}/standings", f"/api/v1{T}/standings?as_of=9", "/t/open/standings", "/t/open/matches/r1-t1")
    tags = {page: browser.get(page).headers["ETag"] for page in pages}
    forget(any_api)
    for page, tag in tags.items():
        answer = browser.get(page, headers={"If-None-Match": tag})
        assert (answer.status_code, NAMES.search(answer.data), "Forgotten player" in answer.text) == (200, None, True)


@pytest.fixture
def more_tables():
    hooks = Table("hooks", metadata, Column("id", Integer, primary_key=True), owned_by_tournament(primary_key=False))
    tries = Table("tries", metadata, Column("hook", Integer, ForeignKey("hooks.id", ondelete="CASCADE")))
    yield hooks, tries
    metadata.remove(tries)
    metadata.remove(hooks)


def test_every_other_row_of_the_tournament_is_kept(any_api, more_tables):
    api, (hooks, tries) = finished(any_api).registered(tournament="other", private=True), more_tables
    phone = player(api, "ada")
    with api.service.database.writing() as connection:
        metadata.create_all(connection, more_tables)
        connection.execute(insert(hooks), [{"id": 1, "tournament_id": "open"}, {"id": 2, "tournament_id": "other"}])
        connection.execute(insert(tries), [{"hook": 1}, {"hook": 2}])
    forget(api)
    phone.fetch(f"{M}/receipt")
    with api.service.database.reading() as connection:
        assert sorted(connection.scalars(select(tries.c.hook))) == [1, 2]


def test_writers_that_wait_for_the_swap_are_served(any_api):
    api = finished(any_api)
    with ThreadPoolExecutor(4) as pool:
        forgettings = [pool.submit(forget, api, who) for who in ("ada", "ada", "bo", "cy")]
        issued = 0
        while not all(each.done() for each in forgettings):
            issued += bool(api.post(f"{T}/tokens", {"role": "scorer", "name": "Desk"}))
    assert sum(bool(each.result()["replaced"]) for each in forgettings) == 3
    assert len(api.get(f"{T}/tokens")["tokens"]) == issued + 2
    assert verify_stored(api.service, "open").faults == []


def test_it_takes_a_final_tournament_and_a_known_player(api):
    api.paired()
    assert forget(api, expect=409)["code"] == "not_final"
    assert forget(api, "nobody", expect=404)["code"] == "unknown_player"


def test_a_dry_run_changes_nothing(api):
    log = log_of(finished(api))
    assert api.post(f"{T}/players/ada/forget?dry_run=true", {}, 200)["replaced"]
    assert log_of(api) == log


def test_a_removed_player_a_voided_name_and_a_players_own_entries(api, open_worker, tmp_path):
    api.paired().post(f"{T}/players", {"id": "eve", "name": "Quillon"})
    renamed = api.seq_of(T, event("player_renamed", player="eve", name="Zarathe"))
    api.events(T, event("event_voided", target=renamed, reason="Not Zarathe"))
    api.events(T, event("player_removed", player="eve", reason="Quillon never came"))
    api.events(M, slip("ada", "bo"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(T, FINAL)
    actor = {"id": "phone", "name": "Q's tablet", "role": "judge", "player": "eve"}
    export = rechained(api.fetch(f"{T}/export").data.splitlines(), lambda log: log[-2].update(actor=actor))
    other = Client(open_worker(f"sqlite:///{tmp_path}/other.db"))
    other.post("/tournaments/import", export)
    forget(other, "eve")
    assert not NAMES.search(other.fetch(f"{T}/export").data)


@pytest.mark.parametrize("name", ["Pike", "Bunkers", "Marked on entry", "Casual", "Admin", "ada"])
def test_a_name_that_is_also_a_word_of_the_game_changes_nothing_else(api, name):
    finished(api).events(T, event("tournament_reopened", reason="A name"))
    api.events(T, event("player_renamed", player="bo", name=name), FINAL)
    before, match = figures(api), api.get(M)
    forget(api, "bo")
    for objective in match["objectives"]:
        objective["name"] = objective["name"].replace(f"{name}'s", "Forgotten player's")
    assert (figures(api), api.get(M), verify_stored(api.service, "open").faults) == (before, match, [])


def test_what_is_named_after_a_player_stays_distinct(api):
    campaign(api).events(
        CAMPAIGN,
        event("player_renamed", player="cy", name="Quillon Zarathe"),
        event("formation_recruited", player="cy", formation="one", name="Quillon's Guard", cost=1, stands=2),
        event("formation_recruited", player="cy", formation="two", name="Zarathe's Guard", cost=1, stands=2),
        event("match_cancelled", match="g1", reason="No time"),
        FINAL,
    )
    forget(api, "cy", CAMPAIGN)
    assert "Forgotten player (2)'s Guard" in api.fetch(f"{CAMPAIGN}/export").text


@pytest.mark.parametrize("owner", ["cy", "bo"])
def test_a_formation_of_a_single_game_loses_the_name_too(api, owner):
    club = "/tournaments/club"
    api.post("/tournaments", {"id": "club", "name": "Club", "ruleset": "microcosmic", "settings": {"campaign": False}})
    for who, name in (("cy", "Quillon Zarathe"), ("bo", "Bo")):
        api.post(f"{club}/players", {"id": who, "name": name})
    api.events(club, arranged("g1", "cy", "bo", points=30))
    guard = {"id": "guard", "name": "Quillon's Guard", "cost": 1, "stands": 2}
    api.events(f"{club}/matches/g1", event("army_fielded", player=owner, formations=[guard]))
    api.events(club, event("match_cancelled", match="g1", reason="No time"), FINAL)
    forget(api, "cy", club)
    assert not NAMES.search(api.fetch(f"{club}/export").data)


@pytest.mark.parametrize("log", sorted(RELEASED.glob("*.jsonl")), ids=lambda log: log.stem)
def test_everybody_in_a_released_log_of_any_game_can_be_forgotten(api, log):
    tournament = f"/tournaments/{api.post('/tournaments/import', log.read_bytes())['id']}"
    if not api.get(tournament)["final"]:
        for match in api.get(f"{tournament}/matches")["matches"]:
            if match["status"] != "finished":
                one, other = (side["id"] for side in api.get(f"{tournament}/matches/{match['id']}")["sides"][:2])
                ruling = (
                    slip(one, other, kind="result_ruled") if "round" in match else event("winner_ruled", winner=one)
                )
                api.events(f"{tournament}/matches/{match['id']}", ruling | {"reason": "Out of time"})
        api.events(tournament, FINAL)
    ranks = [(row["player"], row["rank"]) for row in api.get(f"{tournament}/standings")["rows"]]
    for who, _ in ranks:
        forget(api, who, tournament)
    rows = api.get(f"{tournament}/standings")["rows"]
    assert [(row["player"], row["rank"]) for row in rows if row["name"] == "Forgotten player"] == ranks


def test_its_entry_is_imported_and_cannot_be_posted_voided_or_forged(api, open_worker, tmp_path):
    seq = forget(finished(api))["as_of"]
    export, other = api.fetch(f"{T}/export").data, Client(open_worker(f"sqlite:///{tmp_path}/other.db"))
    for change in (
        lambda log: log[-1]["actor"].update(role="organiser"),
        lambda log: log[-1]["payload"].update(player="bo"),
        lambda log: log[-1]["payload"]["replaced"][0]["seqs"].append(seq),
    ):
        assert (
            f"Entry {seq} " in other.post("/tournaments/import", rechained(export.splitlines(), change), 422)["detail"]
        )
    other.post("/tournaments/import", export)
    other.events(T, event("tournament_reopened", reason="A slip"))
    other.events(T, event("player_forgotten", player="ada", replaced=[]), expect=422)
    assert other.events(T, event("event_voided", target=seq, reason="No"), expect=409)["code"] == "not_voidable"


def test_a_damaged_log_is_not_given_a_sound_chain(api):
    with finished(api).service.database.writing() as connection:
        connection.exec_driver_sql("DROP TRIGGER entries_no_update")
        connection.exec_driver_sql("UPDATE entries SET body = replace(body, '\"damage\":3', '\"damage\":9')")
    assert forget(api, expect=409)["code"] == "damaged_log"
