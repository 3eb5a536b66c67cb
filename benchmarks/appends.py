"""One validated, scored, authenticated and durable append a request, over HTTP, beside the peer and the floor."""

import sys
from contextlib import contextmanager
from itertools import chain
from statistics import median

from benchmarks.comparing import interleaved, ratio, times
from benchmarks.fields import Field
from benchmarks.hosting import DATABASES, empty_database, serving
from benchmarks.peers import peer_matches, peer_on
from benchmarks.traffic import drive, request, summary
from tests.support.processes import Server

MATCHES_A_TURN = 32
# The peer's matches are about 60 events long: each starts with 55, and takes 10 more.
PEER_MATCHES, PEER_EVENTS, PEER_APPENDS = 160, 55, 10
HIT = b'{"player": "p0", "bunker": 1, "damage": 1}'


def measure():
    for kind in DATABASES:
        with ours(Field(64), kind) as (_, warledger), _peer(kind) as peer, _floor(kind) as floor:
            runs = interleaved({"Warledger": warledger, "the peer": peer, "the floor": floor})
        rates = {name: [run.rate for run in found] for name, found in runs.items()}
        for name, found in runs.items():
            yield f"Appends on {kind}: {name}", summary(found)
        yield "  against the peer", times(ratio(rates["Warledger"], rates["the peer"]))
        yield "  against the floor", times(ratio(rates["Warledger"], rates["the floor"]))
        yield "  p99 against the median", times(median(run.p99_ms / run.median_ms for run in runs["Warledger"]))


@contextmanager
def ours(field, kind, others=()):
    """Yields the server, and a contender."""
    with serving(chain([field.writer], others), kind) as server:
        matches = field.live_on(server, MATCHES_A_TURN)
        yield server, lambda: drive(server.port, next(matches), 201)


@contextmanager
def _peer(kind):
    with empty_database(kind) as (url, folder):
        peer = peer_on(url)
        with _server("peer", url, folder) as server:
            yield lambda: drive(server.port, _hits(peer_matches(peer, PEER_MATCHES, PEER_EVENTS)), 201)
        peer.close()


@contextmanager
def _floor(kind):
    with empty_database(kind) as (url, folder), _server("floor", url, folder) as server:
        yield lambda: drive(server.port, _hits(range(PEER_MATCHES)), 201)


def _server(name, url, folder):
    return Server(url, folder, command=(sys.executable, "-m", "benchmarks.peers", name))


def _hits(matches):
    """Five matches to a script, which is then about as long as one of ours."""
    hits = [request("POST", f"/matches/{match}/events", HIT, Content_Type="application/json") for match in matches]
    return [hits[start : start + 5] * PEER_APPENDS for start in range(0, len(hits), 5)]
