"""The processor time of one request for the feed, by how far behind its reader is."""

from contextlib import closing
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.fields import TOURNAMENT, Field
from service.commands.maintenance import open_service
from service.settings import Settings
from tests.support.client import ADMIN_TOKEN, Client, event
from tests.support.games import RULESETS

PLAYERS, ROUNDS = 256, 5
PATH = f"/tournaments/{TOURNAMENT}"


def measure():
    log = "".join(f"{row.stored.line}\n" for row in Field(PLAYERS).played(ROUNDS).writer.rows)
    with TemporaryDirectory() as folder:
        api = Client(open_service(Settings(f"sqlite:///{folder}/bench.db", ADMIN_TOKEN), RULESETS))
        with closing(api.service.database):
            api.send("POST", "/tournaments/import", log.encode(), 201)
            head = api.get(PATH)["as_of"]
            yield f"Feed of {PLAYERS} players and {head:,} entries: nothing new", _timed(api, head)
            yield "  one new result", _timed(api, head - 1)
            yield "  50 new entries", _timed(api, head - 50)
            api.events(PATH, event("clock_started"))
            yield "  a clock that has started", _timed(api, head)
            yield "  the first page", _timed(api, 0)
            yield "  a page from the middle", _timed(api, head // 2)


def _timed(api, after):
    seconds = []
    for _ in range(5):
        began = process_time()
        api.fetch(f"{PATH}/feed?after={after}")
        seconds.append(process_time() - began)
    return f"{median(seconds) * 1000:,.1f} ms"
