"""One validated, scored, authenticated and durable append a request, over HTTP."""

import http.client
import json
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import DATABASES, database_holding
from tests.support.processes import Server

CLIENTS = 8
PLAYERS = 128
ADDED_BY_THE_SERVICE = ("cards", "force_pv", "violations")


def measure():
    for kind in DATABASES:
        field = Field(PLAYERS)
        round_ = field.pair()
        with database_holding(field, kind) as (url, folder), Server(url, folder, "--workers", "2") as server:
            matches = _requests_by_match(field, round_)
            issued = server.send(
                "POST", f"/api/v1/tournaments/{TOURNAMENT}/tokens", {"role": "scorer", "name": "Bench"}
            )
            token = issued.json["token"]
            started = time.perf_counter()
            with ThreadPoolExecutor(CLIENTS) as pool:
                runs = [pool.submit(_post, server.port, token, match, bodies) for match, bodies in matches.items()]
                waits = [wait * 1000 for run in runs for wait in run.result()]
            rate = len(waits) / (time.perf_counter() - started)
        yield (
            f"Appends over HTTP, {kind}, {CLIENTS} clients",
            f"{rate:,.0f} a second; median {median(waits):.1f} ms, "
            f"p99 {quantiles(waits, n=100)[98]:.1f} ms ({len(waits):,} appends)",
        )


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
        path = f"/api/v1/tournaments/{TOURNAMENT}/matches/{match}/events"
        connection.request("POST", path, body, {"Authorization": f"Bearer {token}"})
        response = connection.getresponse()
        answer = response.read()
        waits.append(time.perf_counter() - started)
        if response.status != 201:
            raise RuntimeError(answer)
    connection.close()
    return waits
