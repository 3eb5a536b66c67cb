"""A worker remembers as many tournaments as fit in a size, and what it forgets it reads back."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from service.projections import cache
from service.projections.repository import Repository
from tests.support.client import Client, M, T, event, hit, slip
from tests.support.decoding import entries_read
from tests.support.receivers import until


@pytest.fixture
def fresh(api, open_worker, sqlite_url):
    """A second worker on the database of `api`, which remembers nothing yet."""
    return Client(open_worker(sqlite_url))


def remembered(worker):
    """By tournament, the least recently used first: how many of its matches."""
    kept = worker.service._repository.cache
    with kept._lock:
        assert kept._size == sum(each.size for each in kept._states.values()) <= cache.MOST_SIZE
        return {tournament: len(each.state.match_streams._streams) for tournament, each in kept._states.items()}


def test_any_number_of_small_tournaments_stay(api, monkeypatch):
    clubs = [f"club-{number}" for number in range(40)]
    for club in clubs:
        api.registered("ada", club)
    with entries_read(monkeypatch) as matches:
        for club in clubs:
            api.get(f"/tournaments/{club}/standings")
    assert (matches, list(remembered(api))) == ([], clubs)


def test_the_oldest_tournament_loses_its_matches_and_then_its_place(api, fresh, monkeypatch):
    api.deployed()
    for club in "abcdefgh":
        api.paired(tournament=club)
    own = api.service._repository.cache.get("a").size
    monkeypatch.setattr(cache, "MOST_SIZE", 5 * own + 1000)
    monkeypatch.setattr(cache, "OWN_SHARE", 1)
    fresh.get(M)
    assert remembered(fresh) == {"open": 1}
    for club in "abcd":
        fresh.get(f"/tournaments/{club}")
    assert remembered(fresh) == dict.fromkeys(["open", *"abcd"], 0)
    for club in "efagh":
        fresh.get(f"/tournaments/{club}")
    assert list(remembered(fresh)) == [*"efagh"]
    assert fresh.events(M, hit(15))["match"]["version"] == 3


def test_tournaments_larger_than_the_cache_are_still_not_loaded_twice(api, fresh, monkeypatch):
    api.deployed().paired(tournament="club")
    monkeypatch.setattr(cache, "MOST_SIZE", 100)
    assert fresh.events(M, hit(15))["match"]["version"] == 3
    fresh.get("/tournaments/club")
    with entries_read(monkeypatch) as matches:
        fresh.get(T)
        fresh.get("/tournaments/club")
    assert (matches, remembered(fresh)) == ([], {"open": 0, "club": 0})


def test_a_round_that_is_too_large_loses_its_own_oldest_matches_and_no_neighbour(api, fresh, monkeypatch):
    api.deployed().paired(tournament="club").events(f"{T}/matches/r1-t2", slip("cy", "di"))
    size = api.service._repository.cache.get("open").state.match_streams.size()
    monkeypatch.setattr(cache, "MOST_SIZE", size)
    for path in ("/tournaments/club", M, f"{T}/matches/r1-t2"):
        fresh.get(path)
    assert remembered(fresh) == {"club": 0, "open": 1}


def test_a_match_counts_for_as_much_when_written_as_when_read(api, fresh):
    api.deployed().events(M, hit(15), event("turn_ended"))
    fresh.get(M)
    written, read = (
        worker.service._repository.cache.get("open").state.match_stream("r1-t1") for worker in (api, fresh)
    )
    assert written.size == read.size > 0


def test_a_match_is_kept_while_it_is_played_and_no_longer(api, fresh, monkeypatch):
    monkeypatch.setattr("service.projections.match_streams.RECENT_MATCHES", 0)
    api.deployed().events(f"{T}/matches/r1-t2", slip("cy", "di"))
    fresh.get(f"{T}/matches/r1-t2")
    fresh.events(M, hit(15))
    fresh.get(T)
    assert remembered(fresh) == {"open": 1}
    api.events(M, event("time_expired"))
    api.post(f"{T}/rounds", {})
    fresh.get(T)
    assert remembered(fresh) == {"open": 0}


def test_a_crowd_that_asks_at_once_has_its_tournament_loaded_once(api, fresh, monkeypatch):
    entries, together, load = api.paired().head(), Barrier(12), Repository.load

    def slowly(*arguments):
        time.sleep(0.01)
        return load(*arguments)

    def ask(_):
        together.wait()
        return fresh.get(f"{T}/standings")["as_of"]

    monkeypatch.setattr(Repository, "load", slowly)
    with entries_read(monkeypatch) as matches, ThreadPoolExecutor(together.parties) as pool:
        assert set(pool.map(ask, range(together.parties))) == {entries}
    assert len(matches) == entries


def test_a_first_load_is_made_before_the_wait_for_the_lock(api, fresh):
    api.deployed()
    with ThreadPoolExecutor(1) as pool, api.service.database.writing():
        waiting = pool.submit(fresh.events, M, hit(15))
        assert until(lambda: remembered(fresh)) == {"open": 0}
    assert waiting.result()["match"]["version"] == 3


def test_a_tournament_that_is_ahead_of_a_restored_backup_is_loaded_again_only_once(api, tmp_path, monkeypatch):
    api.registered()
    with closing(sqlite3.connect(tmp_path / "warledger.db")) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        api.post(f"{T}/players", {"name": "Lost"})
        backup.backup(live)
    players = api.get(f"{T}/players")
    with entries_read(monkeypatch) as matches:
        assert api.get(f"{T}/players") == players
    assert (len(players["players"]), matches) == (2, [])
