"""Planning a Swiss round for a large field, ranking included."""

import time

from benchmarks.fields import Field
from service.demo import table
from service.events.entry import Submission

PLAYERS = 1024
ROUNDS = 8


def measure():
    for players in (PLAYERS, PLAYERS - 1):
        yield (
            f"Pairing {players:,} players, slowest of {ROUNDS} rounds",
            f"{max(_pair_each_round(Field(players))):.2f} s",
        )


def _pair_each_round(field):
    for _ in range(ROUNDS):
        started = time.perf_counter()
        round_ = field.pair()
        yield time.perf_counter() - started
        for pairing in round_.matches:
            field.writer.submit(Submission(table.paper_only_slip(pairing.players, field.dice)), pairing.id)
