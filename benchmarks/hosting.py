"""Empty databases, tournaments put straight into them, and real servers on them."""

import os
import re
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from service.commands.maintenance import open_service
from service.events import store
from service.projections import stored
from service.settings import Settings
from tests.support.databases import empty_postgres_database
from tests.support.games import RULESETS
from tests.support.processes import Server

DATABASES = ["SQLite", *["PostgreSQL"] * bool(os.environ.get("WARLEDGER_TEST_POSTGRES_URL"))]


@contextmanager
def empty_database(kind="SQLite"):
    """Yields the URL, and a scratch folder."""
    with TemporaryDirectory() as folder:
        if kind == "SQLite":
            yield f"sqlite:///{folder}/bench.db", Path(folder)
        else:
            with empty_postgres_database(os.environ["WARLEDGER_TEST_POSTGRES_URL"]) as url:
                yield url, Path(folder)


@contextmanager
def database_holding(writers, kind="SQLite"):
    with empty_database(kind) as (url, folder):
        database = open_service(Settings(url), RULESETS).database
        for writer in writers:
            with database.writing() as connection:
                tournament = writer.state.head.tournament
                store.append(connection, tournament, store.open_log(connection, tournament), writer.rows)
                stored.replace_all(connection, writer.state)
        database.close()
        yield url, folder


@contextmanager
def serving(writers, kind="SQLite", *options):
    with database_holding(writers, kind) as (url, folder), Server(url, folder, *options) as server:
        yield server


def worker_megabytes(server):
    """The resident size of the larger worker, with the pages that it shares."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in server.pids()[1:])
    return max(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) for status in statuses) * 1024 / 1e6
