"""Each fault gets a 503 with plain words, stores nothing by halves, and passes without a restart."""

import os
import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from service.events import store
from tests.support.client import Client, M, T, hit
from tests.support.forking import ForkedServer
from tests.support.load import Load
from tests.support.processes import WARLEDGER, Server

EVENTS = f"/api/v1{M}/events"


def refused_for_now(answer, saying):
    assert (answer.status, answer.json["code"]) == (503, "unavailable")
    assert int(answer.headers["Retry-After"]) > 0
    assert saying in answer.json["detail"]


def test_a_disk_that_fills_up_under_load(api, sqlite_url, tmp_path, linux):
    load = Load(api, writers=4)
    api.deployed().service.database.close()

    def limit_files_to(size):
        for pid in server.pids():
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with ForkedServer(sqlite_url, tmp_path, "--workers", "1") as server:
        with load.running(server):
            load.wait_for(201)
            limit_files_to((tmp_path / "warledger.db-wal").stat().st_size + 100_001)  # runs out in mid-page
            load.wait_for(503, more=5)
            refused_for_now(server.send("POST", EVENTS, {"events": [hit()] * 20}), "disk is full")
            assert server.send("GET", f"/api/v1{T}/standings").status == 200
            limit_files_to(resource.RLIM_INFINITY)
            load.wait_for(201, more=5)
        load.check(server, sqlite_url)
    assert api.get(M)["version"] == 2


def test_a_read_only_file(api, sqlite_url, tmp_path, linux):
    api.deployed().service.database.close()
    (tmp_path / "warledger.db").chmod(0o444)
    as_an_ordinary_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    with Server(sqlite_url, tmp_path, "--workers", "1", command=[*as_an_ordinary_user, WARLEDGER]) as server:
        refused_for_now(server.send("POST", EVENTS, {"events": [hit()]}), "read-only")
        assert server.send("GET", f"/api/v1{M}").json["version"] == 2
        for file in tmp_path.glob("warledger.db*"):
            file.chmod(0o644)
        assert any(server.send("POST", EVENTS, {"events": [hit()]}).status == 201 for _ in range(2))


def test_a_file_that_another_program_has_locked(api, sqlite_url, tmp_path):
    api.deployed()
    with ForkedServer(sqlite_url, tmp_path) as server:
        with (
            closing(sqlite3.connect(tmp_path / "warledger.db", isolation_level=None)) as other,
            ThreadPoolExecutor(6) as pool,
        ):
            other.execute("BEGIN EXCLUSIVE")
            answers = pool.map(lambda _: server.send("POST", EVENTS, {"events": [hit()]}), range(6))
            assert server.send("GET", f"/api/v1{M}").status == 200
            for answer in answers:
                refused_for_now(answer, "locked")
        assert server.send("POST", EVENTS, {"events": [hit()]}).json["match"]["version"] == 3


def test_a_writer_that_never_finishes(any_api):
    any_api.deployed()
    with any_api.service.database.writing() as stuck:
        store.lock_head(stuck, "open")
        assert "locked" in any_api.events(M, hit(), expect=503)["detail"]
    assert any_api.events(M, hit())["match"]["version"] == 3


def test_postgres_crashing_and_coming_back_under_load(open_worker, own_postgres, tmp_path):
    url, pg_ctl = own_postgres
    load = Load(Client(open_worker(url)), writers=4)
    with ForkedServer(url, tmp_path) as server:
        with load.running(server):
            load.wait_for(201, more=10)
            pg_ctl("stop -m immediate")
            load.wait_for(503, more=5)
            refused_for_now(server.send("GET", "/healthz"), "cannot be reached")
            pg_ctl("start")
            load.wait_for(201, more=10)
        load.check(server, url)
    assert "no answer" not in load.outcomes
