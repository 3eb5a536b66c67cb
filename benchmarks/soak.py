"""python -m benchmarks.soak [KILLS]"""

import sys
import time
from random import Random

from benchmarks.hosting import DATABASES, empty_database
from service.commands.maintenance import open_service
from service.settings import Settings
from tests.support.client import ADMIN_TOKEN, Client
from tests.support.games import RULESETS
from tests.support.load import Load, kill_repeatedly
from tests.support.processes import Server

kills = int(sys.argv[1]) if sys.argv[1:] else 100
for kind in DATABASES:
    with empty_database(kind) as (url, folder):
        service, started = open_service(Settings(url, ADMIN_TOKEN), RULESETS), time.monotonic()
        load, server = Load(Client(service)), Server(url, folder)
        service.database.close()  # or this connection would spare SQLite its recovery
        kill_repeatedly(load, server, kills, Random(kills))
        with server:
            load.check(server, url)
    print(
        f"{kind}: {kills} kills in {time.monotonic() - started:.0f} s. {len(load.acknowledged):,} events acknowledged, "
        f"each stored once. {load.outcomes[200]} batches were stored though their answer was lost. No gap; "
        "verify passes.",
        flush=True,
    )
