"""Refusing to start, migrating, backing up and purging."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy.exc import DBAPIError

from service.commands import backups, maintenance, verifying
from service.domain.refusals import Refusal
from service.events.opening import MIGRATIONS, migrate
from service.games.odyssey.demo.tournament import OPEN
from tests.support.browsing import token
from tests.support.client import Client, M, T, hit
from tests.support.forking import ForkedServer, run_forked
from tests.support.games import RULESETS
from tests.support.load import Load
from tests.support.processes import free_port

SCHEMA = max(path.name[:4] for path in (MIGRATIONS / "versions").glob("0*.py"))


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def scribble_on(path):
    content = path.read_bytes()
    middle = len(content) // 8192 * 4096
    path.write_bytes(content[:middle] + b"\xa5" * 8192 + content[middle + 8192 :])


def replace_with_another_programs(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name TEXT)")


@pytest.mark.parametrize(
    ("damage", "saying"),
    [
        (scribble_on, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "damaged"),
        (lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer Warledger"),
        (replace_with_another_programs, "another program's"),
    ],
    ids=["scribbled on", "truncated", "newer", "foreign"],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_left_as_it_was(api, sqlite_url, tmp_path, damage, saying):
    OPEN.add_to(api.service)
    api.service.database.close()
    path = tmp_path / "warledger.db"
    damage(path)
    before = path.read_bytes()
    status, printed = run_forked(sqlite_url, "serve", "--port", free_port())
    assert (status, saying in printed, "Traceback" in printed) == (1, True, False)
    assert path.read_bytes() == before


def with_a_further_migration(tmp_path, *statements):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    body = "".join(f"    op.execute({statement!r})\n" for statement in statements)
    (folder / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', {SCHEMA!r}\ndef upgrade():\n{body}"
    )
    return folder


def test_a_sqlite_file_is_copied_before_it_is_migrated(api, tmp_path):
    entries = api.deployed().head()
    migrate(api.service.database, with_a_further_migration(tmp_path, "CREATE TABLE later (n INTEGER)"))
    query = "SELECT version_num, (SELECT count(*) FROM entries) FROM alembic_version"
    assert run_sql(tmp_path / f"warledger.db.schema-{SCHEMA}.bak", query) == [(SCHEMA, entries)]
    assert run_sql(tmp_path / "warledger.db", query) == [("next", entries)]


def test_a_migration_that_fails_halfway_changes_nothing(any_api, tmp_path):
    match = any_api.deployed().get(M)
    with pytest.raises(DBAPIError):
        migrate(any_api.service.database, with_a_further_migration(tmp_path, "DROP TABLE tokens", "NOT SQL"))
    migrate(any_api.service.database)
    assert any_api.using(token(any_api, "judge")).get(M) == match


def test_a_backup_taken_under_load_is_one_sound_moment(any_api, database_url, open_worker, tmp_path):
    load = Load(any_api, writers=4)
    with ForkedServer(database_url, tmp_path) as server, load.running(server):
        load.wait_for(201, more=20)
        promised = dict(load.acknowledged)
        assert run_forked(database_url, "backup", tmp_path / "backup.db")[0] == 0
        load.wait_for(201)
    assert load.outcomes.keys() == {201}
    assert [file.name for file in tmp_path.glob("backup*")] == ["backup.db"]
    backup = Client(open_worker(f"sqlite:///{tmp_path}/backup.db"))
    kept = {entry["id"]: entry["seq"] for entry in backup.get(f"{load.path}/events?limit=10000")["events"]}
    assert promised.items() <= kept.items()
    assert verifying.verify_stored(backup.service, "load").faults == []


def test_a_backup_is_restored_into_either_database_with_its_tokens(any_api, open_worker, tmp_path):
    original, file = Client(open_worker(f"sqlite:///{tmp_path}/original.db")).deployed(), tmp_path / "backup.db"
    scorer = token(original, "scorer")
    backups.back_up(original.service, file)
    content = file.read_bytes()
    with backups.opened_backup(file, RULESETS) as backup:
        assert backups.restore(any_api.service, backup) == 1
        with pytest.raises(Refusal, match="holds tournaments"):
            backups.restore(any_api.service, backup)
    assert any_api.fetch(f"{T}/export").data == original.fetch(f"{T}/export").data
    any_api.using(scorer).events(M, hit())
    assert file.read_bytes() == content


def test_a_purge_leaves_no_name_in_the_files(api, tmp_path):
    api.registered("", tournament="other").registered("")
    for number in range(300):  # enough for pages to be split and rearranged
        api.post(f"{T}/players", {"name": f"Zarathe {number}"})
        api.post("/tournaments/other/players", {"name": f"Stays {number}"})
    api.send("DELETE", T, expect=204)
    assert [file.name for file in tmp_path.glob("warledger.db*") if b"Zarathe" in file.read_bytes()] == []
    assert len(api.get("/tournaments/other/players")["players"]) == 300


def test_a_purge_takes_the_log_the_tokens_and_what_workers_remember(any_api, open_worker, database_url):
    other_worker = Client(open_worker(database_url))
    judge = any_api.deployed().registered(tournament="other").using(token(any_api, "judge"))
    other_worker.get(M)
    any_api.send("DELETE", T, expect=204)
    any_api.send("DELETE", T, expect=404)
    assert maintenance.tournament_ids(any_api.service) == ["other"]
    any_api.registered("a b c d e f g h i j k l")
    judge.get(T, 401)
    assert other_worker.get(M, 404)["code"] == "unknown_match"
