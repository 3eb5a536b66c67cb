"""An empty database, and a real server on it."""

import os
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from service.commands.upkeep import open_service
from service.events import store
from service.projections import stored
from service.settings import Settings
from tests.support.databases import empty_postgres_database

DATABASES = ["SQLite", *["PostgreSQL"] * bool(os.environ.get("WARLEDGER_TEST_POSTGRES_URL"))]


@contextmanager
def database_holding(field, kind="SQLite"):
    """Yields the URL, and a scratch folder."""
    with TemporaryDirectory() as folder, empty_database(kind, Path(folder)) as url:
        database = open_service(Settings(url)).database
        with database.writing() as connection:
            tournament = field.ledger.head.tournament
            store.append(connection, tournament, store.open_log(connection, tournament), field.writer.rows)
            stored.replace_all(connection, field.ledger)
        database.close()
        yield url, Path(folder)


@contextmanager
def empty_database(kind, folder):
    if kind == "SQLite":
        yield f"sqlite:///{folder / 'bench.db'}"
    else:
        with empty_postgres_database(os.environ["WARLEDGER_TEST_POSTGRES_URL"]) as url:
            yield url
