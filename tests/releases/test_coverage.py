"""All that this version can store is in some release's folder. After adding an event, a version or a table, add it to
the scenes, raise the project's version if this one is out, and run both writers."""

import sqlite3
from contextlib import closing

from service.events.tables import metadata
from tests.releases.writing import RELEASES, kinds_missing_from, versions_missing_from

LOGS = sorted(RELEASES.glob("*/*.jsonl"))
FIRST = RELEASES / "0.1.0"


def filled_tables(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name for (name,) in tables if database.execute(f"SELECT 1 FROM {name}").fetchone()}


def test_every_event_of_every_game():
    assert kinds_missing_from(LOGS) == []
    assert ("odyssey-350", "report_kept") in kinds_missing_from(FIRST.glob("*.jsonl"))


def test_every_version_of_every_event():
    assert versions_missing_from(LOGS) == []
    assert ("tournament_created", 3) in versions_missing_from(FIRST.glob("*.jsonl"))


def test_every_table():
    filled = set().union(*map(filled_tables, RELEASES.glob("*/warledger.db")))
    assert metadata.tables.keys() - filled == set()
    assert "webhooks" in metadata.tables.keys() - filled_tables(FIRST / "warledger.db")
