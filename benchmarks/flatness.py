"""What an append costs in a field ten times the size, and in a database that has a hundred tournaments more."""

from types import SimpleNamespace

import msgspec

from benchmarks.appends import ours
from benchmarks.comparing import interleaved, ratio, times
from benchmarks.fields import Field
from benchmarks.hosting import DATABASES
from benchmarks.traffic import summary
from service.domain.ruleset import Head
from service.events import codec
from service.events.chain import ORIGIN
from service.events.store import EntryRow

FINISHED = 100


def measure():
    finished = Field(64).played(3).finished()
    for kind in DATABASES:
        with (
            ours(Field(64), kind) as (_, small),
            ours(Field(640).played_on_paper(4), kind) as (_, large),
            ours(Field(64), kind, _copies(finished)) as (_, crowded),
        ):
            runs = interleaved({"64 players": small, "640 players": large, f"{FINISHED} finished tournaments": crowded})
        base = [run.rate for run in runs.pop("64 players")]
        for name, found in runs.items():
            yield f"Appends on {kind}, with {name}", summary(found)
            yield "  cost against 64 players alone", times(ratio(base, [run.rate for run in found]))


def _copies(field):
    """The same tournament under other ids, each with a sound chain."""
    entries = [codec.decode(row.stored.body, row.seq, field.state.ruleset) for row in field.writer.rows]
    for number in range(FINISHED):
        tournament, prev, rows = f"finished-{number}", ORIGIN, []
        for entry in entries:
            stored = codec.encode(msgspec.structs.replace(entry, tournament=tournament, prev=prev))
            rows.append(EntryRow(entry.seq, entry.match, stored))
            prev = stored.hash
        field.state.head = Head(tournament, len(rows), prev)
        yield SimpleNamespace(state=field.state, rows=rows)
