"""What workers remember, and what the database keeps for them."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from service.commands import maintenance
from service.events.errors import DamagedLog
from tests.support.client import Client, M, T, event, hit, slip, void
from tests.support.decoding import entries_read

OTHER = f"{T}/matches/r1-t2"


@pytest.fixture
def workers(open_worker, database_url):
    return Client(open_worker(database_url)).deployed(), Client(open_worker(database_url))


def test_each_worker_sees_what_the_other_wrote(workers):
    one, other = workers
    for number in range(1, 7):
        assert workers[number % 2].events(M, hit(3))["match"]["version"] == 2 + number
    assert one.get(f"{T}/standings") == other.get(f"{T}/standings")
    one.events(OTHER, slip("cy", "di", drops=["di"]))
    rows = {row["player"]: row for row in other.get(f"{T}/standings")["rows"]}
    assert (rows["cy"]["wins"], rows["di"]["status"]) == (1, "dropped")


def test_neither_a_refusal_nor_a_dry_run_is_remembered(workers):
    api, _ = workers
    before = api.get(M), api.get(f"{T}/standings")
    api.events(M, hit(20), slip("ada", "bo", drops=["bo"]), hit(1), expect=409)
    api.events(M, hit(20), slip("ada", "bo", drops=["bo"]), dry_run=True, expect=200)
    assert (api.get(M), api.get(f"{T}/standings")) == before


def test_standings_fold_no_match_and_an_append_only_its_own(workers, monkeypatch):
    busy, fresh = workers
    busy.events(M, hit(5), event("time_expired"))
    with entries_read(monkeypatch) as matches:
        assert fresh.get(f"{T}/standings")["rows"][0]["player"] == "ada"
    assert set(matches) == {None}
    with entries_read(monkeypatch) as matches:
        fresh.events(OTHER, slip("cy", "di"))
        fresh.get(f"{T}/standings")
        busy.events(M, slip("ada", "bo"))
    assert matches == []


def test_projections_can_be_thrown_away_and_rebuilt_under_a_running_worker(workers):
    api, admin = workers
    api.events(M, hit(16), event("time_expired"))
    standings = api.get(f"{T}/standings")
    with admin.service.database.writing() as connection:
        connection.execute(text("DELETE FROM match_reports"))
    assert admin.get(f"{T}/standings") != standings
    maintenance.rebuild(api.service, "open")
    assert admin.get(f"{T}/standings") == standings


@pytest.mark.parametrize("damage", ["UPDATE listings SET code_version = 'older'", "DELETE FROM listings"])
def test_projections_made_by_other_code_are_rebuilt(workers, damage):
    api, _ = workers
    listed = api.get("/tournaments")
    assert maintenance.outdated(api.service) == []
    with api.service.database.writing() as connection:
        connection.execute(text(damage))
    assert maintenance.outdated(api.service) == ["open"]
    maintenance.rebuild(api.service, "open")
    assert api.get("/tournaments") == listed


def test_a_worker_notices_that_a_backup_was_restored_under_it(open_worker, sqlite_url, tmp_path):
    one, other = Client(open_worker(sqlite_url)).registered(), Client(open_worker(sqlite_url))
    with closing(sqlite3.connect(tmp_path / "warledger.db")) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        one.post(f"{T}/players", {"name": "Lost"})
        backup.backup(live)
    for name in ("Cy", "Di"):
        other.post(f"{T}/players", {"name": name})
    assert [player["name"] for player in one.get(f"{T}/players")["players"]] == ["Ada", "Bo", "Cy", "Di"]


def test_a_connection_that_postgres_has_closed_is_replaced(open_worker, postgres_url):
    api = Client(open_worker(postgres_url)).registered()
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    with open_worker(postgres_url).database.writing() as connection:
        assert connection.exec_driver_sql(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}"
        ).all()
    assert api.get(T)["name"] == "Test Open"


@pytest.mark.parametrize("recent", [0, 200], ids=["far behind", "just behind"])
def test_a_worker_catches_up_on_a_match_that_it_remembers(workers, monkeypatch, recent):
    monkeypatch.setattr("service.projections.repository.RECENT_ENTRIES", recent)
    one, other = workers
    other.events(M, hit(15))
    one.events(OTHER, slip("cy", "di"))  # moves its head on, without touching the match
    assert one.events(M, hit(15, bunker=2))["match"]["scores"]["ada"]["objective_points"] == 2


def test_a_result_is_stored_again_only_when_it_changes(workers):
    def stored_at():
        with one.service.database.reading() as connection:
            return connection.scalar(text("SELECT seq FROM match_reports WHERE match_id = 'r1-t1'"))

    one, other = workers
    crippled = one.seq_of(M, event("unit_crippled", owner="bo", unit="pike"))
    other.events(M, event("turn_ended"))
    assert stored_at() == crippled
    assert other.seq_of(M, event("time_expired")) == stored_at()
    assert one.get(f"{T}/standings") == other.get(f"{T}/standings")


def test_a_rebuild_that_forgets_old_matches_reads_them_back(workers, monkeypatch):
    api, _ = workers
    first = api.seq_of(M, hit(15), event("unit_crippled", owner="bo", unit="pike"))
    api.events(OTHER, slip("cy", "di"))
    api.events(M, event("time_expired"), void(first))
    api.events(OTHER, slip("di", "cy", kind="result_ruled", reason="Swapped"))
    api.events(T, event("settings_changed", settings={"half_pv": "up"}, reason="Agreed"))
    standings = api.get(f"{T}/standings")
    monkeypatch.setattr("service.projections.match_streams.MOST_MATCHES", 1)
    monkeypatch.setattr("service.events.store.PAGE", 1)
    maintenance.rebuild(api.service, "open")
    assert api.get(f"{T}/standings") == standings


def test_a_rebuild_stops_at_a_gap_however_wide(api):
    api.deployed()
    with api.service.database.writing() as connection:
        connection.execute(text("DROP TRIGGER entries_no_update"))
        connection.execute(text("UPDATE entries SET seq = seq + (1 << 40) WHERE seq = 10"))
    with pytest.raises(DamagedLog, match=r"Entry 10 .* is missing"):
        maintenance.rebuild(api.service, "open")
