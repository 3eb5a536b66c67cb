"""Standings that have not changed, and writes while a hall full of phones keeps its pages fresh."""

from statistics import median, quantiles

from benchmarks.comparing import interleaved, ratio, times
from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import serving
from benchmarks.traffic import drive, poll, request, summary

PHONES, POLL_SECONDS = 200, 3  # as often as the pages ask
PAUSE_SECONDS = 0.08  # so that eight clients post about 90 a second, several times what any hall does


def measure():
    yield from _unchanged()
    for players in (64, 640):
        yield from _beside_phones(players)


def _unchanged():
    field = Field(64).played_on_paper(4)
    with serving([field.writer]) as server:
        standings = f"{field.path}/standings"
        etag = server.send("GET", standings, token=None).headers["ETag"]
        polls, checks = (
            [[message] * 50] * 48
            for message in (request("GET", standings, If_None_Match=etag), request("GET", "/healthz"))
        )
        runs = interleaved(
            {
                "Unchanged standings (304)": lambda: drive(server.port, polls, 304),
                "/healthz": lambda: drive(server.port, checks, 200),
            }
        )
    for name, found in runs.items():
        yield name, summary(found)
    yield (
        "  304 against /healthz",
        times(ratio(*([run.rate for run in found] for found in runs.values()))),
    )


def _beside_phones(players):
    field, waits = Field(players).played_on_paper(4), []
    with serving([field.writer]) as server:
        matches = field.live_on(server, 16)

        def write(phones):
            crowd = [
                poll(server.port, _page(phone, players), POLL_SECONDS * phone / PHONES, POLL_SECONDS, waits)
                for phone in range(phones)
            ]
            return drive(server.port, next(matches), 201, pause=PAUSE_SECONDS, beside=crowd)

        runs = interleaved({"alone": lambda: write(0), f"while {PHONES} phones poll": lambda: write(PHONES)}, turns=3)
    for name, found in runs.items():
        yield f"Paced appends, {players} players, {name}", summary(found)
    alone, beside = ([run.p99_ms for run in found] for found in runs.values())
    yield "  p99 against alone", times(ratio(beside, alone))
    served = [wait for wait in waits if wait]
    yield (
        "  the phones' own waits",
        f"median {median(served):.1f} ms, p99 {quantiles(served, n=100)[98]:.0f} ms; "
        f"{1 - len(served) / len(waits):.1%} turned away",
    )


def _page(phone, players):
    """A third each: the tables, the standings, and a player's own results."""
    return f"/t/{TOURNAMENT}" + ("", "/standings", f"/players/p{phone % players}")[phone % 3]
