"""A worker's memory under appends and standings: in one tournament that grows, and in many at once."""

from benchmarks.appends import MATCHES_A_TURN, MATCHES_AT_ONCE, over
from benchmarks.fields import Field
from benchmarks.hosting import serving, worker_megabytes
from benchmarks.traffic import drive

LARGE_TURNS = 160  # sixteen rounds
MANY_TURNS = 24  # three rounds, which is several times what a worker remembers


def measure():
    large = Field(640)
    with serving([large.writer]) as server:
        matches = large.live_on(server, MATCHES_A_TURN)
        sizes = _after_each_turn(server, lambda: drive(server.port, next(matches), 201), [large.path] * LARGE_TURNS)
    yield from _figures("sixteen rounds of 640 players", sizes)

    with over(MATCHES_AT_ONCE, "SQLite") as (server, appends):
        paths = [f"/api/v1/tournaments/club-{number}" for number in range(MANY_TURNS)]
        sizes = _after_each_turn(server, appends, paths)
    yield from _figures(f"three rounds of {MATCHES_AT_ONCE} tournaments", sizes)


def _after_each_turn(server, appends, tournaments):
    """A turn ends with the standings of the next of these."""
    sizes = []
    for tournament in tournaments:
        appends()
        for path in ("standings", "standings.pdf") * 2:
            assert server.send("GET", f"{tournament}/{path}").status == 200
        sizes.append(worker_megabytes(server))
    return sizes


def _figures(load, sizes):
    quarter = len(sizes) // 4
    yield (
        f"A worker after each quarter of {load}",
        ", ".join(f"{size:.0f} MB" for size in sizes[quarter - 1 :: quarter]),
    )
    yield "  at its most", f"{max(sizes):.0f} MB"
