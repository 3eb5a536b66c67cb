"""One validated, scored, authenticated and durable append a request, over HTTP."""

import http.client
import json
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from threading import Event

from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import DATABASES, database_holding
from tests.support.processes import Server

CLIENTS = 8
READERS = 24
PLAYERS = 128
PATH = f"/api/v1/tournaments/{TOURNAMENT}"
ADDED_BY_THE_SERVICE = ("cards", "force_pv", "violations")


def measure():
    for kind in DATABASES:
        yield f"Appends over HTTP, {kind}, {CLIENTS} clients", _appends(kind, readers=0)
    yield f"The same on SQLite, while {READERS} ask for PDFs", _appends("SQLite", READERS)


def _appends(kind, readers):
    field = Field(PLAYERS)
    round_ = field.pair()
    with database_holding(field, kind) as (url, folder), Server(url, folder, "--workers", "2") as server:
        matches, done = _requests_by_match(field, round_), Event()
        token = server.send("POST", f"{PATH}/tokens", {"role": "scorer", "name": "Bench"}).json["token"]
        with ThreadPoolExecutor(CLIENTS) as writers, ThreadPoolExecutor(READERS) as crowd:
            for _ in range(readers):
                crowd.submit(_print_until, done, server)
            started = time.perf_counter()
            try:
                runs = [writers.submit(_post, server.port, token, match, bodies) for match, bodies in matches.items()]
                waits = [wait * 1000 for run in runs for wait in run.result()]
                rate = len(waits) / (time.perf_counter() - started)
            finally:
                done.set()
    return f"{rate:,.0f} a second; median {median(waits):.0f} ms, p99 {quantiles(waits, n=100)[98]:.0f} ms"


def _print_until(done, server):
    while not done.is_set():
        if server.send("GET", f"{PATH}/standings.pdf", token=None).status == 429:
            done.wait(0.2)  # far sooner than it was told to


def _requests_by_match(field, round_):
    already_stored = len(field.writer.rows)
    field.play(round_)
    matches = defaultdict(list)
    for row in field.writer.rows[already_stored:]:
        entry = json.loads(row.link.body)
        fields = {name: value for name, value in entry["payload"].items() if name not in ADDED_BY_THE_SERVICE}
        matches[row.match].append(
            json.dumps({"events": [{"type": entry["type"], "id": entry["id"], **fields}]}).encode()
        )
    return matches


def _post(port, token, match, bodies):
    connection, waits = http.client.HTTPConnection("127.0.0.1", port, timeout=30), []
    for body in bodies:
        started = time.perf_counter()
        path = f"{PATH}/matches/{match}/events"
        connection.request("POST", path, body, {"Authorization": f"Bearer {token}"})
        response = connection.getresponse()
        answer = response.read()
        waits.append(time.perf_counter() - started)
        if response.status != 201:
            raise RuntimeError(answer)
    connection.close()
    return waits
