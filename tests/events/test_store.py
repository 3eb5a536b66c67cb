"""The contract of the store, on every database."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from service.events import store
from service.events.chain import StoredEntry
from service.events.errors import UnusableDatabase
from service.events.opening import connect, migrate
from service.events.store import EntryRow
from service.events.tables import metadata


@pytest.fixture
def database(open_worker, database_url):
    return open_worker(database_url).database


def append(connection, *matches, tournament="open", body='{"n":1}'):
    head = store.open_log(connection, tournament)
    rows = [EntryRow(head.seq + n, match, StoredEntry.hashed(body)) for n, match in enumerate(matches, 1)]
    return store.append(connection, tournament, head, rows)


def stored(database, tournament="open"):
    with database.reading() as connection:
        return list(store.whole_log(connection, tournament))


def test_text_comes_back_byte_for_byte(database):
    body = '{"z":1.0,"a":"霧島 \\u0000 🦖",  "n":1e2}'
    with database.writing() as connection:
        append(connection, None, body=body)
    assert stored(database) == [EntryRow(1, None, StoredEntry.hashed(body))]


def test_a_match_is_a_substream_and_tournaments_share_nothing(database):
    with database.writing() as connection:
        head = append(connection, None, "a", "b", None, "a", "a")
        append(connection, "a", tournament="other")
        assert (head.seq, head.own_seq) == (6, 4)
        assert [row.seq for row in store.stream(connection, "open", "a", after=2, upto=5)] == [5]
        assert [row.seq for row in store.stream(connection, "open", None, after=0, upto=6)] == [1, 4]
        assert [row.seq for row in store.page(connection, "open", after=1, upto=6, limit=2)] == [2, 3]
        assert store.head(connection, "other").seq == 1


def test_a_failed_write_leaves_nothing(database):
    def fail_midway():
        with database.writing() as connection:
            append(connection, None, None)
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail_midway()
    with database.reading() as connection:
        assert (store.head(connection, "open"), stored(database)) == (None, [])


def test_a_read_sees_one_moment(database):
    with database.writing() as connection:
        append(connection, None)
    with database.reading() as reader:
        assert store.head(reader, "open").seq == 1
        with database.writing() as writer:
            append(writer, None)
        assert len(list(store.whole_log(reader, "open"))) == 1


def test_racing_writers_make_one_order_without_gaps(open_worker, database_url):
    workers = [open_worker(database_url).database for _ in range(2)]

    def write(number):
        with workers[number % 2].writing() as connection:
            return append(connection, "a").seq

    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(write, range(60))) == list(range(1, 61))


def test_the_database_itself_refuses_to_change_an_entry(database):
    with database.writing() as connection:
        append(connection, None)
    rewrite = {
        "sqlite": "INSERT OR REPLACE INTO entries VALUES ('open', 1, NULL, '{}', 'x')",
        "postgresql": "TRUNCATE entries",
    }[database.engine.dialect.name]
    for statement in ("UPDATE entries SET body = '{}'", "DELETE FROM entries", rewrite):
        with pytest.raises(DBAPIError, match="append-only"), database.writing() as connection:
            connection.execute(text(statement))
    assert len(stored(database)) == 1


def test_only_a_whole_tournament_can_be_deleted(database):
    with database.writing() as connection:
        append(connection, None, "a")
        append(connection, None, tournament="other")
        connection.execute(text("DELETE FROM heads WHERE tournament_id = 'open'"))
    assert (stored(database), len(stored(database, "other"))) == ([], 1)


def test_a_commit_waits_for_the_disk(open_worker, database_url, database):
    if database.engine.dialect.name == "sqlite":
        question, durable = "PRAGMA synchronous", 2
    else:
        question, durable = "SHOW synchronous_commit", "on"
        with database.writing() as connection:
            connection.exec_driver_sql(f"ALTER DATABASE {database.engine.url.database} SET synchronous_commit = off")
    with open_worker(database_url).database.writing() as connection:
        assert connection.exec_driver_sql(question).scalar() == durable


def test_the_migrations_make_the_tables_that_the_code_declares(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_version_is_refused(database):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnusableDatabase, match="newer Warledger"):
        migrate(database)


@pytest.mark.parametrize(
    ("url", "problem"), [("sqlite://", "in-memory"), ("mysql://host/db", "not on mysql"), ("a.db", "cannot be read")]
)
def test_an_unusable_url_is_explained(url, problem):
    with pytest.raises(UnusableDatabase, match=problem):
        connect(url)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.db"
    path.write_bytes(b"Buy dice. " * 200)
    with pytest.raises(UnusableDatabase, match="not a database"):
        migrate(connect(f"sqlite:///{path}"))
    assert path.read_bytes() == b"Buy dice. " * 200
