"""One validated, scored, authenticated and durable append a request, over HTTP, beside the peer and the floor."""

import sys
from contextlib import contextmanager
from itertools import chain, zip_longest

from benchmarks.comparing import interleaved, ratio, times
from benchmarks.fields import Field
from benchmarks.hosting import DATABASES, empty_database, serving
from benchmarks.peers import peer_matches, peer_on
from benchmarks.traffic import CLIENTS, drive, request, summary
from tests.support.processes import Server

MATCHES_A_TURN = 32
MATCHES_AT_ONCE, TOURNAMENTS = 96, (1, 8, 96)
FEWEST_PLAYERS = 16
# The peer's matches are about 60 events long: each starts with 50, and takes 20 more.
PEER_EVENTS, PEER_APPENDS = 50, 20
HIT = b'{"player": "p0", "bunker": 1, "damage": 1}'


def measure():
    for kind in DATABASES:
        with _peer(kind) as peer, _floor(kind) as floor:
            for count in TOURNAMENTS:  # one server at a time, or PostgreSQL would run out of connections
                with over(count, kind) as (_, warledger):
                    runs = interleaved({"Warledger": warledger, "the peer": peer, "the floor": floor})
                rates = {name: [run.rate for run in found] for name, found in runs.items()}
                for name, found in runs.items():
                    yield f"Appends on {kind}, tournaments: {count}, {name}", summary(found)
                yield "  against the peer", times(ratio(rates["Warledger"], rates["the peer"]))
                yield "  against the floor", times(ratio(rates["Warledger"], rates["the floor"]))


def against_alone(runs):
    """For two contenders, of which the first has the server to itself."""
    for name, found in runs.items():
        yield f"Appends {name}", summary(found)
    alone, beside = ([run.rate for run in found] for found in runs.values())
    yield "  against appends alone", times(ratio(beside, alone))


@contextmanager
def ours(field, kind, others=()):
    """Yields the server, and a contender that plays whole matches of one tournament."""
    with serving(chain([field.writer], others), kind) as server:
        matches = field.live_on(server, MATCHES_A_TURN)
        yield server, lambda: drive(server.port, next(matches), 201)


@contextmanager
def over(count, kind):
    """Yields the server, and a contender that plays `MATCHES_AT_ONCE`, shared among `count` tournaments."""
    each = MATCHES_AT_ONCE // count
    fields = [Field(max(2 * each, FEWEST_PLAYERS), f"club-{number}", seed=number) for number in range(count)]
    with serving([field.writer for field in fields], kind) as server:
        turns = zip(*(field.live_on(server, each) for field in fields), strict=True)
        yield server, lambda: drive(server.port, _all_at_once(list(chain(*zip(*next(turns), strict=True)))), 201)


@contextmanager
def _peer(kind):
    with empty_database(kind) as (url, folder):
        peer = peer_on(url)
        with _server("peer", url, folder) as server:
            yield lambda: drive(server.port, _hits(peer_matches(peer, MATCHES_AT_ONCE, PEER_EVENTS)), 201)
        peer.close()


@contextmanager
def _floor(kind):
    with empty_database(kind) as (url, folder), _server("floor", url, folder) as server:
        yield lambda: drive(server.port, _hits(range(MATCHES_AT_ONCE)), 201)


def _server(name, url, folder):
    return Server(url, folder, command=(sys.executable, "-m", "benchmarks.peers", name))


def _hits(matches):
    hits = (request("POST", f"/matches/{match}/events", HIT, Content_Type="application/json") for match in matches)
    return _all_at_once([[hit] * PEER_APPENDS for hit in hits])


def _all_at_once(matches):
    """A script for each client, which posts one event to each of its matches in turn."""
    share = len(matches) // CLIENTS
    shares = (matches[start : start + share] for start in range(0, len(matches), share))
    return [[message for messages in zip_longest(*own) for message in messages if message] for own in shares]
