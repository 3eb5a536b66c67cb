"""Replay through the real rules, with every hash checked."""

import time
from statistics import median

from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import database_holding
from service.commands import upkeep
from service.settings import Settings

ENTRIES = 100_000


def measure():
    field = Field(640).play_until(ENTRIES)
    entries = field.ledger.head.seq
    with database_holding(field) as (url, _):
        del field
        service = upkeep.open_service(Settings(url))
        seconds = median(_timed(upkeep.rebuild, service, TOURNAMENT) for _ in range(3))
        service.database.close()
    yield f"Rebuild from SQLite, {entries:,} entries", f"{entries / seconds:,.0f} entries a second"


def _timed(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started
