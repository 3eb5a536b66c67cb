"""A worker's memory under appends and standings: in one tournament that grows, and in one tournament after another."""

from benchmarks.appends import MATCHES_A_TURN
from benchmarks.fields import Field
from benchmarks.hosting import serving, worker_megabytes
from benchmarks.traffic import drive

TURNS_OF_THE_LARGE = 48  # nearly five rounds
SMALL_TOURNAMENTS = 64  # four times as many as a worker remembers


def measure():
    large = Field(640)
    with serving([large.writer]) as server:
        matches = large.live_on(server, MATCHES_A_TURN)
        sizes = [_after_a_turn(server, large, matches) for _ in range(TURNS_OF_THE_LARGE)]
    yield from _figures("five rounds of 640 players", sizes)

    small = [Field(64, f"day-{number}") for number in range(SMALL_TOURNAMENTS)]
    with serving([field.writer for field in small]) as server:
        sizes = [_after_a_turn(server, field, field.live_on(server, MATCHES_A_TURN)) for field in small]
    yield from _figures(f"{SMALL_TOURNAMENTS} tournaments", sizes)


def _after_a_turn(server, field, matches):
    drive(server.port, next(matches), 201)
    for path in ("standings", "standings.pdf") * 2:
        assert server.send("GET", f"{field.path}/{path}").status == 200
    return worker_megabytes(server)


def _figures(load, sizes):
    quarter = len(sizes) // 4
    yield (
        f"A worker after each quarter of {load}",
        ", ".join(f"{size:.0f} MB" for size in sizes[quarter - 1 :: quarter]),
    )
    yield "  at its most", f"{max(sizes):.0f} MB"
