"""Replay from SQLite through the real rules, with every hash checked, beside the peer and a bare select and fold."""

import gc
import sqlite3
from collections import Counter
from contextlib import closing
from statistics import median

import msgspec

from benchmarks.comparing import interleaved, ratio, times, timing
from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import database_holding, empty_database
from benchmarks.peers import peer_matches, peer_on
from service.commands import maintenance
from service.events import codec, store
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.settings import Settings
from tests.support.games import RULESETS

PLAYERS, ROUNDS = 256, 8  # a round of each scenario
PEER_EVENTS = 60


def measure():
    with database_holding([Field(PLAYERS).played(ROUNDS).writer]) as (url, folder), empty_database() as (peer_url, _):
        service, peer = maintenance.open_service(Settings(url), RULESETS), peer_on(peer_url)
        entries = service.head(TOURNAMENT).seq
        matches = peer_matches(peer, entries // PEER_EVENTS, PEER_EVENTS)
        gc.freeze()  # the command does so too, and has no played tournament in memory for the collector to search
        seconds = interleaved(
            {
                "Warledger's rebuild": timing(maintenance.rebuild, service, TOURNAMENT),
                "the peer": timing(lambda: [peer.repository.get(match) for match in matches]),
                "a bare select and fold": timing(_select_and_fold, folder / "bench.db"),
                "Warledger's select, hash and decode, with no rules": timing(_up_to_the_rules, service),
            }
        )
        gc.unfreeze()
        service.database.close()
        peer.close()
    yield "Events replayed", f"{entries:,}"
    for name, found in seconds.items():
        yield f"Replay: {name}", f"{entries / median(found):,.0f} a second"
    yield "  against the peer", times(ratio(seconds["the peer"], seconds["Warledger's rebuild"]))


def _select_and_fold(path):
    with closing(sqlite3.connect(path)) as connection:
        return Counter(msgspec.json.decode(body)["type"] for (body,) in connection.execute("SELECT body FROM entries"))


def _up_to_the_rules(service):
    with service.database.reading() as connection:
        for row in store.whole_log(connection, TOURNAMENT):
            assert row.stored.is_intact
            codec.decode(row.stored.body, row.seq, ODYSSEY)
