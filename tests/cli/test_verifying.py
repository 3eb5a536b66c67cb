import json

import pytest

from tests.support.client import M, T, event, hit, slip
from tests.support.forgery import rechained
from tests.support.pdfs import collapsed_pages


@pytest.fixture
def export(api, warledger, tmp_path):
    api.deployed().events(M, hit(16), event("time_expired"))
    api.events(f"{T}/matches/r1-t2", slip("cy", "di"))
    api.events(T, event("tournament_finalized"))
    warledger("export", "--output", tmp_path / "open.jsonl")
    return tmp_path / "open.jsonl"


def tamper(api, *statements):
    with api.service.database.writing() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def test_a_sound_database_and_its_export_verify(api, warledger, export):
    assert export.read_bytes() == api.fetch(f"{T}/export").data
    assert "sound. 14 entries" in warledger("verify").stdout
    assert "sound. 14 entries" in warledger("verify", export, database_url="not a database").stdout


def test_the_hash_of_an_earlier_sheet_is_found_however_it_is_typed(api, warledger, export):
    head = api.get(f"{T}/standings?as_of=12")["head"]
    for source in ([export], []):
        assert "is entry 12" in warledger("verify", *source, "--head", f"{head[:6]} {head[6:12].upper()}").stdout
    assert "at least the first 12" in warledger("verify", "--head", head[:8], exit_code=2).stderr


def test_only_the_sheets_hash_catches_a_log_cut_short_or_rewritten_whole(api, warledger, export):
    lines, head = export.read_bytes().splitlines(keepends=True), api.get(T)["head"]
    for forged in (b"".join(lines[:-2]), rechained(lines, lambda entries: entries[10]["payload"].update(damage=17))):
        export.write_bytes(forged)
        warledger("verify", export)
        assert "cut short or rewritten" in warledger("verify", export, "--head", head, exit_code=1).stdout


def test_a_difference_from_the_final_rows_is_reported(warledger, export):
    export.write_bytes(
        rechained(export.read_bytes().splitlines(), lambda entries: entries[10]["payload"].update(damage=1))
    )
    assert "Entry 14 finalized 'ada' ranked 2" in warledger("verify", export, exit_code=1).stdout
    assert "Warning" in warledger("replay", export).stderr


@pytest.mark.parametrize(
    ("statements", "saying"),
    [
        (
            ["DROP TRIGGER entries_no_update", "UPDATE entries SET body = replace(body, ':16', ':20') WHERE seq = 11"],
            "Entry 11",
        ),
        (["DROP TRIGGER entries_no_update", "UPDATE entries SET match_id = 'r1-t2' WHERE seq = 11"], "Entry 11"),
        (["DROP TRIGGER entries_no_delete", "DELETE FROM entries WHERE seq = 14"], "Entry 14"),
        (["UPDATE heads SET seq = 13"], "Entry 14"),
    ],
)
def test_a_tampered_database_is_caught_at_the_first_bad_entry(api, warledger, export, statements, saying):
    tamper(api, *statements)
    assert saying in warledger("verify", exit_code=1).stdout


@pytest.mark.parametrize(
    "statement", ["UPDATE match_reports SET report = replace(report, '150', '250')", "UPDATE listings SET name = 'x'"]
)
def test_a_wrong_projection_is_caught_and_mended_by_a_rebuild(api, warledger, export, statement):
    tamper(api, statement)
    assert "differs from a fresh replay" in warledger("verify", exit_code=1).stdout
    warledger("rebuild")
    warledger("verify")


def test_replay_needs_no_database(api, warledger, export, tmp_path):
    def replay(*options):
        return warledger("replay", export, *options, database_url="not a database").stdout

    assert json.loads(replay("--json")) == api.get(f"{T}/standings")
    assert json.loads(replay("--json", "--as-of", 12)) == api.get(f"{T}/standings?as_of=12")
    assert json.loads(replay("--json", "--match", "r1-t1")) == api.get(f"{M}/replay")
    assert "Ada wins on objective points, 1 to 0" in replay("--match", "r1-t1")
    assert replay("--match", "r1-t1") == warledger("story", "r1-t1").stdout
    replay("--match", "r1-t1", "--pdf", tmp_path / "audit.pdf")
    assert "Audit of round 1" in collapsed_pages(tmp_path / "audit.pdf")[0]


def test_import_by_command(warledger, export, tmp_path):
    other = f"sqlite:///{tmp_path}/other.db"
    assert "14 new entries" in warledger("import", export, database_url=other).stdout
    export.write_bytes(export.read_bytes()[:-20])
    assert "line 14" in warledger("import", export, database_url=other, exit_code=1).stderr
