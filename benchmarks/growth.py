"""How the time and memory of whole-tournament work grow with a field, and so a log, ten times the size."""

import tracemalloc
from contextlib import ExitStack, closing
from statistics import median

from benchmarks.comparing import interleaved, ratio, timing
from benchmarks.fields import TOURNAMENT, Field
from benchmarks.hosting import database_holding
from service.commands import importing, maintenance, reading_log, verifying
from service.commands.access import ADMIN
from service.commands.service import Service
from service.events.encoding import to_json
from service.settings import Settings
from tests.support.games import RULESETS

ROUNDS = 5


def measure():
    with ExitStack() as stack:
        small, large = (_Tournament(players, stack) for players in (64, 640))
        yield "Entries, at 64 and 640 players", f"{small.entries:,} and {large.entries:,}"
        for work in ("standings", "export", "import_", "verify", "rebuild"):
            seconds = interleaved({each: timing(getattr(each, work)) for each in (small, large)}, turns=3)
            least, most = (_peak_megabytes(getattr(each, work)) for each in (small, large))
            yield (
                f"  {work.strip('_')}",
                f"{median(seconds[small]) * 1000:,.0f} and {median(seconds[large]) * 1000:,.0f} ms "
                f"({ratio(seconds[large], seconds[small]):.1f}×); {least:.1f} and {most:.1f} MB ({most / least:.1f}×)",
            )


class _Tournament:
    def __init__(self, players, stack):
        url, folder = stack.enter_context(database_holding([Field(players).played(ROUNDS).writer]))
        self.service, self.file = maintenance.open_service(Settings(url), RULESETS), folder / "export.jsonl"
        stack.callback(self.service.database.close)
        self.entries = self.service.head(TOURNAMENT).seq

    def standings(self):
        """By a worker that remembers nothing."""
        with Service(self.service.database, self.service.rulesets).reading(ADMIN, TOURNAMENT) as state:
            to_json(state.standings())

    def export(self):
        with self.file.open("wb") as file:
            file.writelines(reading_log.export(self.service, ADMIN, TOURNAMENT)[1])

    def import_(self):
        with database_holding([]) as (url, _), self.file.open("rb") as file:
            service = maintenance.open_service(Settings(url), RULESETS)
            with closing(service.database):
                assert importing.import_log(service, ADMIN, file).appended == self.entries

    def verify(self):
        assert not verifying.verify_stored(self.service, TOURNAMENT).faults

    def rebuild(self):
        maintenance.rebuild(self.service, TOURNAMENT)


def _peak_megabytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()
