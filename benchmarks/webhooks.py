"""Appends beside webhooks whose receivers are dead, against appends alone."""

from itertools import chain, cycle

from benchmarks.appends import against_alone
from benchmarks.comparing import interleaved
from benchmarks.fields import Field
from benchmarks.hosting import serving
from benchmarks.traffic import drive
from service.webhooks.managing import MOST_WEBHOOKS
from tests.support.processes import free_port
from tests.support.receivers import Receiver, hanging

DEAD, MATCHES_A_TURN = 20, 48


def measure():
    fields = [Field(2 * MATCHES_A_TURN, f"club-{number}", seed=number) for number in range(DEAD // MOST_WEBHOOKS)]
    with serving([field.writer for field in fields]) as server, Receiver(*[hanging] * 1000) as silent:
        turns = zip(*(field.live_on(server, MATCHES_A_TURN) for field in fields), strict=True)
        urls = cycle([silent.url, f"http://127.0.0.1:{free_port()}/refusing"])

        def appends(hooks):
            """The hooks are new at each turn, since one that has failed for long is seldom tried."""
            matches, added = list(chain(*zip(*next(turns), strict=True))), []
            for field in fields * (hooks // len(fields)):
                hook = server.send("POST", f"{field.path}/webhooks", {"url": next(urls)}).json["id"]
                added.append(f"{field.path}/webhooks/{hook}")
            run = drive(server.port, matches, 201)
            for path in added:
                assert server.send("DELETE", path).status == 204
            return run

        runs = interleaved({"alone": lambda: appends(0), f"beside {DEAD} dead webhooks": lambda: appends(DEAD)})
    yield from against_alone(runs)
