"""Replay through the real rules, with every hash checked."""

import subprocess
import sys
import time
from statistics import median

from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import database_holding
from service.commands import upkeep
from service.settings import Settings
from tests.support.processes import WARLEDGER

ENTRIES = 100_000


# Run from a small process of its own, since a child's peak starts at the size of its parent.
PEAK_MEMORY = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)
MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


def measure():
    # Long matches are the usual log; short ones have the most deployments, and so the most to remember.
    for matches, players, turns in (("long", 640, 8), ("one-turn", 1000, 1)):
        field = Field(players).play_until(ENTRIES, turns)
        entries = field.ledger.head.seq
        with database_holding(field) as (url, folder):
            export = folder / "bench.jsonl"
            export.write_text("".join(f"{link.line}\n" for link in field.links), encoding="utf-8")
            del field
            service = upkeep.open_service(Settings(url))
            seconds = median(_timed(upkeep.rebuild, service, TOURNAMENT) for _ in range(3))
            service.database.close()
            yield f"Rebuild, {entries:,} entries of {matches} matches", f"{entries / seconds:,.0f} entries a second"

            peak = int(
                subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, WARLEDGER, "replay", export, "--json"])
            )
            yield (
                f"`warledger replay` of that {export.stat().st_size / 1e6:.0f} MB export",
                f"{peak * MAXRSS_BYTES / 1e6:.0f} MB at its peak",
            )


def _timed(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started
