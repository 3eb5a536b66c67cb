"""Writes that wait for the same lock share a transaction, and each is still judged by itself."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event as hooks
from sqlalchemy import text

from service.commands import shared_transaction, verifying
from service.commands.group_commit import GroupCommit
from service.events import store
from tests.support.client import Client, M, T, event, hit, slip


@pytest.fixture(autouse=True)
def _however_slow_the_machine(monkeypatch):
    monkeypatch.setattr(shared_transaction, "MOST_CPU_SECONDS", 60)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def together(api, *posts):
    """Holds the lock until all are in line, in order. Returns their answers, and how many commits they took."""
    database, commits, waiting = api.service.database, [], []
    lock = database.lock_of("open")
    with ThreadPoolExecutor(len(posts)) as pool:
        with database.writing() as holder:
            store.lock_head(holder, "open")
            for path, *events in posts:
                waiting.append(pool.submit(api.send, "POST", f"{path}/events", {"events": events}))
                wait_until(lambda: len(api.service._group_commit._queues.get(lock, ())) == len(waiting))
            hooks.listen(database.engine, "commit", lambda connection: commits.append(connection))
        return [answer.result() for answer in waiting], len([each for each in commits if each is not holder])


def test_each_sees_those_before_it_and_a_refusal_harms_no_other(any_api):
    kill = event("unit_destroyed", owner="bo", unit="pike")
    answers, commits = together(
        any_api.deployed(),
        (M, hit(15, id="once")),
        (M, hit(15, bunker=2), kill, kill),
        (M, kill),
        (M, hit(15, id="once")),
        (f"{T}/matches/r1-t2", slip("cy", "di", drops=["di"])),
        (T, event("player_dropped", player="di")),
    )
    assert [answer.status_code for answer in answers] == [201, 409, 201, 200, 201, 409]
    assert commits == 1
    assert [answers[n].json["match"]["version"] for n in (0, 2)] == [3, 4]
    assert any_api.get(M)["scores"]["ada"]["objective_points"] == 1
    assert verifying.verify_stored(any_api.service, "open").faults == []


def test_on_sqlite_tournaments_share_a_commit_and_a_missing_or_damaged_one_harms_no_other(open_worker, sqlite_url):
    api, before = Client(open_worker(sqlite_url)), Client(open_worker(sqlite_url))
    api.deployed().paired(tournament="club").registered(tournament="damaged").registered(tournament="missing")
    before.post("/tournaments/damaged/players", {"name": "Cy"})
    before.send("DELETE", "/tournaments/missing", expect=204)
    with before.service.database.writing() as connection:
        connection.execute(text("DROP TRIGGER entries_no_update"))
        connection.execute(text("UPDATE entries SET body = '{}' WHERE tournament_id = 'damaged' AND seq = 4"))
    drop = event("player_dropped", player="bo")
    answers, commits = together(
        api,
        ("/tournaments/missing", drop),
        (M, hit(15)),
        ("/tournaments/damaged", drop),
        ("/tournaments/club/matches/r1-t2", slip("cy", "di")),
        (M, hit(15, bunker=2)),
    )
    assert ([answer.status_code for answer in answers], commits) == ([404, 201, 500, 201, 201], 1)
    assert before.get(M)["scores"]["ada"]["objective_points"] == 2
    assert before.get("/tournaments/club/standings")["rows"][0]["player"] == "cy"
    assert [verifying.verify_stored(api.service, each).faults for each in ("open", "club")] == [[], []]


def test_a_log_that_refuses_its_rows_undoes_no_other_tournaments(api):
    api.deployed().registered(tournament="damaged").paired(tournament="club")
    head = api.service.head("damaged")
    with api.service.database.writing() as connection:  # beyond the head row, where the second of the batch would go
        connection.execute(text("INSERT INTO entries VALUES ('damaged', :seq, NULL, '{}', '')"), {"seq": head.seq + 2})
    answers, commits = together(
        api,
        (M, hit(15)),
        ("/tournaments/damaged", *(event("player_dropped", player=player) for player in ("ada", "bo"))),
        ("/tournaments/club/matches/r1-t2", slip("cy", "di")),
    )
    assert ([answer.status_code for answer in answers], commits) == ([201, 500, 201], 1)
    assert [verifying.verify_stored(api.service, each).faults for each in ("open", "club")] == [[], []]
    with api.service.database.reading() as connection:
        assert store.page(connection, "damaged", head.seq, head.seq + 1) == []
    assert api.get("/tournaments/damaged")["as_of"] == head.seq


def test_a_commit_that_has_taken_long_leaves_the_rest_to_the_next(any_api, monkeypatch):
    monkeypatch.setattr(shared_transaction, "MOST_CPU_SECONDS", -1)
    answers, commits = together(any_api.deployed(), (M, hit(1)), (M, hit(2)), (M, hit(3)))
    assert ([answer.json["match"]["version"] for answer in answers], commits) == ([3, 4, 5], 3)


def test_on_postgres_a_tournament_never_waits_for_another(open_worker, postgres_url):
    api = Client(open_worker(postgres_url)).deployed().paired(tournament="club")
    with ThreadPoolExecutor(1) as pool, api.service.database.writing() as holder:
        store.lock_head(holder, "open")
        held_up = pool.submit(api.events, M, hit(15))
        wait_until(lambda: api.service._group_commit._queues)
        api.events("/tournaments/club/matches/r1-t2", slip("cy", "di"))
        assert not held_up.done()
    assert held_up.result()["match"]["version"] == 3


def test_when_the_commit_fails_nobody_is_told_that_theirs_is_stored():
    groups, committed = GroupCommit(), []

    def commit(take_jobs):
        wait_until(lambda: len(groups._queues["open"]) == 3)
        committed.append(sorted(take_jobs()))
        raise OSError("The disk is full")

    with ThreadPoolExecutor(3) as pool:
        writers = [pool.submit(groups.submit, "open", job, commit) for job in range(3)]
    for writer in writers:
        with pytest.raises(OSError, match="disk is full"):
            writer.result()
    assert (committed, groups._queues) == ([[0, 1, 2]], {})


def test_every_job_is_done_exactly_once_before_its_thread_goes_on():
    groups, done = GroupCommit(), []

    def write(job):
        groups.submit(str(job % 2), job, lambda take_jobs: (done.extend(take_jobs()), time.sleep(0.0002)))
        return job in done

    with ThreadPoolExecutor(12) as pool:
        assert all(pool.map(write, range(600)))
    assert sorted(done) == list(range(600))
