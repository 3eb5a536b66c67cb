"""What appends and replays are compared with: the `eventsourcing` package, and one durable insert and nothing else.

python -m benchmarks.peers peer|floor serve --port N
"""

import os
import sys
import threading
from contextlib import closing
from functools import cache
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from flask import Flask, request
from sqlalchemy import make_url

from service import server
from service.events.database import POOL_SIZE
from service.events.opening import connect
from service.settings import collect_garbage_rarely

WORKERS = 2


class Match(Aggregate):
    def __init__(self):
        self.damage = {}

    @event("Hit")
    def hit(self, player, bunker, damage):
        self.damage[player, bunker] = self.damage.get((player, bunker), 0) + damage


def peer_on(database_url):
    """With its default settings, under which a commit waits for the disk as ours does."""
    url = make_url(database_url)
    if url.get_backend_name() == "sqlite":
        return Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": url.database})
    where = {"DBNAME": url.database, "HOST": url.host, "PORT": str(url.port), "USER": url.username}
    settings = where | {"PASSWORD": url.password or "unused", "POOL_SIZE": str(POOL_SIZE)}
    return Application(
        {"PERSISTENCE_MODULE": "eventsourcing.postgres"} | {f"POSTGRES_{name}": text for name, text in settings.items()}
    )


def peer_matches(peer, count, events):
    """Stores them, and returns their ids."""
    matches = [Match() for _ in range(count)]
    for match in matches:
        for number in range(events - 1):
            match.hit(f"p{number % 2}", number % 3, 1)
    peer.save(*matches)
    return [match.id for match in matches]


def peer_endpoint(database_url):
    opening, opened = threading.Lock(), cache(lambda: peer_on(database_url))  # in each worker, after the fork

    def append(match):
        with opening:
            peer = opened()
        aggregate = peer.repository.get(UUID(match))
        aggregate.hit(**request.json)
        peer.save(aggregate)
        return {"version": aggregate.version}, 201

    return append


def floor_endpoint(database_url):
    """On a bare connection with Warledger's settings. A worker's SQLite writers queue, which is quicker than not."""
    database, queue = connect(database_url), threading.Lock()
    database.prepare_for_writes()
    with database.administering() as connection:
        connection.exec_driver_sql("CREATE TABLE floor (match TEXT, body TEXT)")
    database.close()
    on_sqlite = database.engine.dialect.name == "sqlite"

    def append(match):
        with closing(database.engine.raw_connection()) as pooled:
            row, connection = (match, request.get_data(as_text=True)), pooled.driver_connection
            if on_sqlite:
                with queue:
                    connection.execute("INSERT INTO floor VALUES (?, ?)", row)
            else:
                connection.autocommit = True
                connection.execute("INSERT INTO floor VALUES (%s, %s)", row)
        return {}, 201

    return append


if __name__ == "__main__":
    collect_garbage_rarely()
    app, endpoint = Flask(__name__), {"peer": peer_endpoint, "floor": floor_endpoint}[sys.argv[1]]
    app.post("/matches/<match>/events")(endpoint(os.environ["WARLEDGER_DATABASE_URL"]))
    app.get("/healthz")(lambda: "")
    server.serve(app, "127.0.0.1", int(sys.argv[-1]), WORKERS)
