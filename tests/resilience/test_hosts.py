"""Two separate servers on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from service.events import store
from tests.support.client import Client, M, T, event, hit
from tests.support.forking import ForkedServer
from tests.support.load import Load

MATCH = f"/api/v1{M}"


@pytest.fixture
def hosts(postgres_url, tmp_path):
    """Started at the same moment, on a database with no tables yet."""
    servers = [ForkedServer(postgres_url, tmp_path).start() for _ in range(2)]
    try:
        yield [server.ready() for server in servers]
    finally:
        for server in servers:
            server.kill()


@pytest.fixture
def api(hosts, open_worker, postgres_url):
    return Client(open_worker(postgres_url)).deployed()


def test_racing_writers_get_one_order_and_lose_no_update(hosts, api, postgres_url):
    def race(body):
        with ThreadPoolExecutor(8) as pool:
            return sorted(pool.map(lambda n: hosts[n % 2].send("POST", f"{MATCH}/events", body).status, range(8)))

    assert race({"events": [hit()], "expected_version": 2}) == [201] + [409] * 7
    assert race({"events": [event("unit_destroyed", owner="bo", unit="pike")]}) == [201] + [409] * 7
    assert race({"events": [hit(id="once")]}) == [200] * 7 + [201]
    assert race({"events": [hit(2)]}) == [201] * 8
    assert [host.send("GET", MATCH).json["scores"]["ada"]["objective_points"] for host in hosts] == [1, 1]

    load = Load(api)
    with load.running(*hosts):
        load.wait_for(201, more=100)
    load.check(hosts[0], postgres_url)


def test_what_one_host_acknowledges_the_other_knows_at_once(hosts, api):
    for number in range(20):
        writer, reader = hosts[number % 2], hosts[1 - number % 2]
        receipt = writer.send("POST", f"{MATCH}/events", {"events": [hit()]}).json
        assert reader.send("GET", MATCH).json == receipt["match"]
        assert reader.send("GET", f"/api/v1{T}/standings").json["as_of"] == receipt["events"][0]["seq"]

    issued = hosts[0].send("POST", f"/api/v1{T}/tokens", {"role": "judge", "name": "Jo"}).json
    assert {host.send("GET", f"{MATCH}/replay", token=issued["token"]).status for host in hosts * 4} == {200}
    hosts[0].send("DELETE", f"/api/v1{T}/tokens/{issued['id']}")
    assert {host.send("GET", f"{MATCH}/replay", token=issued["token"]).status for host in hosts * 4} == {401}


def test_tournaments_do_not_wait_for_each_other(open_worker, postgres_url):
    api = Client(open_worker(postgres_url)).deployed().registered(tournament="other")
    with api.service.database.writing() as stuck:
        store.lock_head(stuck, "other")
        assert api.events(M, hit())["match"]["version"] == 3
        assert api.get("/tournaments/other/standings")["as_of"] == 3
