"""Replay from SQLite through the real rules, with every hash checked, beside the peer and a bare select and fold."""

import sqlite3
from collections import Counter
from contextlib import closing
from statistics import median

import orjson

from benchmarks.comparing import at_least, interleaved, ratio, timing
from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import database_holding, empty_database
from benchmarks.peers import peer_matches, peer_on
from service.commands import upkeep
from service.settings import Settings

PLAYERS, ROUNDS = 256, 8  # a round of each scenario
PEER_EVENTS = 60


def measure():
    with database_holding([Field(PLAYERS).played(ROUNDS).writer]) as (url, folder), empty_database() as (peer_url, _):
        service, peer = upkeep.open_service(Settings(url)), peer_on(peer_url)
        entries = service.head(TOURNAMENT).seq
        matches = peer_matches(peer, entries // PEER_EVENTS, PEER_EVENTS)
        seconds = interleaved(
            {
                "Warledger's rebuild": timing(upkeep.rebuild, service, TOURNAMENT),
                "the peer": timing(lambda: [peer.repository.get(match) for match in matches]),
                "a bare select and fold": timing(_select_and_fold, folder / "bench.db"),
            }
        )
        service.database.close()
        peer.close()
    for name, found in seconds.items():
        yield f"Replay of {entries:,} events: {name}", f"{entries / median(found):,.0f} a second"
    yield "  against the peer", at_least(ratio(seconds["the peer"], seconds["Warledger's rebuild"]), 3, 5)


def _select_and_fold(path):
    with closing(sqlite3.connect(path)) as connection:
        return Counter(orjson.loads(body)["type"] for (body,) in connection.execute("SELECT body FROM entries"))
