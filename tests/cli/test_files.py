"""Exports, backups and the database's own files: nothing is overwritten, dropped or left half written."""

import os
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from service.commands import maintenance, reading_log
from service.commands.access import ADMIN
from tests.support.client import Client, M, T, hit
from tests.support.forking import COMMAND, run_forked
from tests.support.processes import environment


def url_of(path):
    return f"sqlite:///{path}"


def run_sql(path, *statements):
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in statements:
            connection.execute(statement)


@pytest.fixture
def crashed(api, tmp_path):
    """A database whose tournament is all in its WAL."""
    api.deployed()
    (tmp_path / "crashed").mkdir()
    for name in ("warledger.db", "warledger.db-wal"):
        shutil.copy(tmp_path / name, tmp_path / "crashed")
    return tmp_path / "crashed" / "warledger.db"


def test_a_crashed_database_is_restored_with_its_wal_and_left_as_it_was(api, warledger, crashed, tmp_path):
    before = crashed.read_bytes(), crashed.with_suffix(".db-wal").read_bytes()
    assert "1 tournament " in warledger("restore", crashed, database_url=url_of(tmp_path / "new.db")).stdout
    assert warledger("export", database_url=url_of(tmp_path / "new.db")).stdout_bytes == api.fetch(f"{T}/export").data
    assert (crashed.read_bytes(), crashed.with_suffix(".db-wal").read_bytes()) == before


@pytest.mark.parametrize("lose", [os.remove, lambda path: path.write_bytes(b"")], ids=["moved", "emptied"])
@pytest.mark.parametrize("command", ["new-admin-token", "verify"])
def test_no_database_is_made_beside_a_wal(warledger, crashed, lose, command):
    wal = crashed.with_suffix(".db-wal").read_bytes()
    lose(crashed)
    assert "warledger.db-wal" in warledger(command, database_url=url_of(crashed), exit_code=1).stderr
    assert crashed.with_suffix(".db-wal").read_bytes() == wal


def test_the_advice_for_a_damaged_file_names_its_wal(warledger, crashed):
    crashed.write_bytes(b"Buy dice. " * 500)
    with crashed.with_suffix(".db-wal").open("r+b") as wal:
        wal.write(b"Buy dice. ")
    assert "warledger.db, warledger.db-wal" in warledger("verify", database_url=url_of(crashed), exit_code=1).stderr


def test_a_backup_that_is_served_as_it_is_takes_writes_beside_a_reader(api, warledger, open_worker, tmp_path):
    api.deployed()
    warledger("backup", tmp_path / "copy.db")
    content = (tmp_path / "copy.db").read_bytes()
    warledger("verify", database_url=url_of(tmp_path / "copy.db"))
    assert (tmp_path / "copy.db").read_bytes() == content
    served = Client(open_worker(url_of(tmp_path / "copy.db")))
    with served.service.reading(ADMIN, "open"):
        assert served.events(M, hit())["match"]["version"] == 3


def test_a_damaged_backup_is_refused_and_does_not_block_the_good_one(api, warledger, tmp_path):
    api.deployed().registered(tournament="other")
    good, bad, target = tmp_path / "good.db", tmp_path / "bad.db", {"database_url": url_of(tmp_path / "new.db")}
    warledger("backup", good)
    run_sql(
        shutil.copy(good, bad), "DROP TRIGGER entries_no_update", "UPDATE entries SET body = body || ' ' WHERE seq = 7"
    )
    assert "'open' is damaged, so nothing was restored" in warledger("restore", bad, exit_code=1, **target).stderr
    warledger("restore", good, **target)
    salvaged = warledger("restore", bad, "--even-if-damaged", database_url=url_of(tmp_path / "salvaged.db"))
    assert "Restored 2 tournaments" in salvaged.stdout


@pytest.mark.parametrize("content", [b"", b"Buy dice. " * 200])
def test_what_is_not_a_backup_is_not_restored(warledger, tmp_path, content):
    (tmp_path / "notes").write_bytes(content)
    complaint = warledger("restore", tmp_path / "notes", exit_code=1).stderr
    assert (str(tmp_path / "notes") in complaint, "not a backup" in complaint) == (True, True)
    assert not (tmp_path / "warledger.db").exists()


@pytest.mark.parametrize("command", [("export", "-o"), ("standings", "--pdf"), ("backup",)])
@pytest.mark.parametrize("name", ["warledger.db", "warledger.db-wal", "warledger.db-journal", "link"])
def test_no_command_writes_over_a_database(api, warledger, tmp_path, command, name):
    api.deployed().service.database.close()
    (tmp_path / "link").symlink_to("warledger.db")
    assert "is a database" in warledger(*command, tmp_path / name, exit_code=1).stderr
    warledger("verify")


def test_a_printout_replaces_another_but_never_an_export_or_a_list(api, warledger, tmp_path):
    api.deployed()
    export, force, printout = tmp_path / "open.jsonl", tmp_path / "force.csv", tmp_path / "printout"
    warledger("export", "-o", export)
    force.write_text("Unit,Variant,Type,Skill,PV\nPike,P1,BM,4,40\n")
    for command, file in (("replay", export), ("check-force", force)):
        before = file.read_bytes()
        assert "is not a PDF" in warledger(command, file, "--pdf", file, exit_code=2).stderr
        assert file.read_bytes() == before
    printout.touch()
    for command, file in (("replay", export), ("check-force", force)):
        before = printout.read_bytes()
        warledger(command, file, "--pdf", printout)
        assert printout.read_bytes() != before


def test_a_backup_never_overwrites(api, warledger, tmp_path):
    (tmp_path / "notes").write_text("Buy dice.")
    assert "never overwrites" in warledger("backup", tmp_path / "notes", exit_code=1).stderr


def test_a_backup_is_not_put_beside_the_wal_of_another_database(api, warledger, tmp_path):
    (tmp_path / "copy.db-wal").write_text("Entries.")
    assert "copy.db-wal beside it" in warledger("backup", tmp_path / "copy.db", exit_code=1).stderr
    assert not (tmp_path / "copy.db").exists()


def test_a_backup_taken_for_an_export_is_told_the_right_command_and_so_is_the_reverse(api, warledger, tmp_path):
    api.deployed()
    warledger("backup", tmp_path / "copy.db")
    warledger("export", "-o", tmp_path / "log.jsonl")
    for command in ("import", "verify", "replay"):
        assert "warledger restore" in warledger(command, tmp_path / "copy.db", exit_code=1).output
    assert "warledger import" in warledger("restore", tmp_path / "log.jsonl", exit_code=1).output


@pytest.mark.parametrize(("command", "start"), [("export -o", b'{"format"'), ("standings --pdf", b"%PDF")])
def test_a_file_can_be_written_to_a_pipe(api, executable, sqlite_url, command, start):
    api.deployed()
    run = subprocess.run(
        [executable, *command.split(), "/dev/stdout"], env=environment(sqlite_url), capture_output=True
    )
    assert (run.returncode, run.stdout[: len(start)]) == (0, start)


def test_an_export_that_runs_out_of_disk_leaves_the_earlier_file(api, sqlite_url, tmp_path):
    api.deployed("bunkers").post(f"{T}/players/import", "\n".join(f"Player {n}" for n in range(400)).encode())
    (folder := tmp_path / "exports").mkdir()
    (folder / "log.jsonl").write_text("good")
    little_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (65_536, 65_536))"
    status, output = run_forked(sqlite_url, "export", "-o", folder / "log.jsonl", script=f"{little_room}; {COMMAND}")
    assert (status, "too large" in output, "Traceback" in output) == (1, True, False)
    assert [(file.name, file.read_text()) for file in folder.iterdir()] == [("log.jsonl", "good")]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_part_of_a_backup(api, sqlite_url, tmp_path, stop):
    api.deployed()
    (folder := tmp_path / "backups").mkdir()
    stop_midway = f"cli.administration.progress = lambda items, *_: signal.raise_signal({stop:d}) or items"
    as_in_a_terminal = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    script = f"{as_in_a_terminal}; from service import cli, main; {stop_midway}; main.main()"
    status, output = run_forked(sqlite_url, "backup", folder / "copy.db", script=script)
    assert (status, "Traceback" in output, list(folder.iterdir())) == (1, False, [])


@pytest.mark.long
def test_a_purge_during_an_export_does_not_shorten_it(any_api):
    any_api.registered("").post(f"{T}/players/import", "\n".join(f"Player {n}" for n in range(1100)).encode())

    def purging(rows, *_):
        yield next(rows)
        maintenance.purge(any_api.service, ADMIN, "open")
        yield from rows

    head, file = reading_log.export(any_api.service, ADMIN, "open", purging)
    with file:
        assert len(file.readlines()) == head.seq == 1101


def test_an_export_states_its_length_and_one_that_would_be_short_is_an_error(api, warledger, tmp_path):
    export = api.deployed().fetch(f"{T}/export")
    assert export.content_length == len(export.data)
    run_sql(tmp_path / "warledger.db", "DROP TRIGGER entries_no_delete", "DELETE FROM entries WHERE seq = 9")
    assert api.get(f"{T}/export", 409)["code"] == "damaged_log"
    assert warledger("export", exit_code=1).stdout == ""
