"""`check-force` and `catalog`, on invented units."""

import json
import os
import re

import pytest

from tests.games.odyssey.lists.samples import as_json, only, record, response
from tests.support.pdfs import collapsed_pages

FILES = {
    "legal.csv": b"Unit,Variant,Type,Skill,PV\n[b]Wren,W2,BM,3,23\n",
    "illegal.csv": b"Unit,Variant,Type,Skill,PV\nWren,W2,BM,1,31\n",
    "bad.csv": b"Unit,Variant,Type,Skill,PV\nWren,W2,BM,3,lots\n",
    "code.txt": b"{{1,4},{2,4}}",
    "all.json": response(),
    "marsh.json": response(only(1), "Marsh League"),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)


def test_it_needs_no_database_and_makes_none(warledger, tmp_path):
    shown = " ".join(warledger("check-force", "legal.csv").stdout.split())
    assert "No violation found" in shown
    assert "[b]Wren W2 BM 3 23 11.5" in shown
    assert {path.name for path in tmp_path.iterdir()} == set(FILES)


def test_the_exit_status_is_the_worst_of_all_files(warledger):
    assert "skill_range (u1)" in warledger("check-force", "illegal.csv", "legal.csv", exit_code=1).stdout
    result = warledger("check-force", "bad.csv", "missing.csv", "illegal.csv", "legal.csv", exit_code=2)
    assert "Row 2, column E (PV): 'lots'" in result.stderr
    assert "4 lists: 1 with no violation, 1 not legal, 2 unreadable." in result.stdout


def test_json_is_a_line_a_file(api, warledger):
    lines = warledger("check-force", "--json", "legal.csv", "bad.csv", exit_code=2).stdout.splitlines()
    assert json.loads(lines[0]) == {"file": "legal.csv", **api.post("/forces/check", FILES["legal.csv"], 200)}
    assert json.loads(lines[1])["code"] == "unreadable"


def test_a_catalogue_from_a_file_and_a_printed_sheet(warledger):
    warledger("check-force", "code.txt", exit_code=2)
    warledger("check-force", "code.txt", "--catalog", "bad.csv", exit_code=2)
    warledger("check-force", "code.txt", "--catalog", "all.json", "--pdf", "nowhere/out.pdf", exit_code=2)
    warledger("check-force", "code.txt", "--catalog", "all.json", "--pdf", "out.pdf")
    assert "Pike PK-2" in collapsed_pages("out.pdf")[0]


def test_the_databases_catalogue(warledger):
    check = ("check-force", "code.txt", "--faction", "Marsh League", "--era", "Thaw")
    assert "all.json: 9 units read, 0 skipped." in warledger("catalog", "load", "all.json", "marsh.json").stdout
    assert "has not said which general list" in warledger(*check).stdout
    warledger("catalog", "general", "Marsh League", exit_code=2)
    warledger("catalog", "general", "Marsh League", "--none")
    assert "Pike PK-2 is not on the Marsh League list" in warledger(*check, exit_code=1).stdout
    assert "Marsh League goes with no general list." in warledger("catalog", "show").stdout
    warledger("catalog", "clear", "--yes")
    assert json.loads(warledger("catalog", "show", "--json").stdout)["units"] == 0


def test_one_file_does_not_stop_the_others_loading(warledger, tmp_path):
    (tmp_path / "barges.json").write_bytes(response([record(n, "Barge", f"B-{n}", pv=0) for n in range(20, 26)]))
    shown = warledger("catalog", "load", "barges.json", "marsh.json").stdout
    assert "Barge B-24 and Barge B-25. It has no Alpha Strike card" in shown
    assert "Not loaded: bad.csv." in warledger("catalog", "load", "bad.csv", "all.json", exit_code=1).stderr
    assert "9 units" in warledger("catalog", "show").stdout


def test_an_encoding_may_be_given(warledger, tmp_path):
    (tmp_path / "old.csv").write_bytes("Unit,Type,PV\nŻbik,BM,20".encode("mac_latin2"))
    assert "Żbik" in warledger("check-force", "old.csv", "--encoding", "mac-latin2").stdout


@pytest.mark.parametrize("escape", ["\x1b]0;title\x07", "\x9b2J", "\r"])
def test_a_file_cannot_drive_the_terminal(warledger, tmp_path, escape):
    files = {
        "key.json": as_json({"units": [{escape: 1}]}),
        "cav.json": as_json({"ruleset": "cav-errata", escape: 1}),
        "title.csv": f"A{escape.strip()}list\nUnit,Type,PV\n# {escape.strip()}\nWren,BM,9".encode(),
        "cards.json": response([*only(1), record(2, f"Barge{escape}", "B", pv=0)]),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    results = [
        warledger("check-force", *files, f"missing{escape}", exit_code=2),
        warledger("check-force", "--json", *files, exit_code=2),
        warledger("catalog", "load", "cards.json"),
    ]
    shown = b"".join(result.stdout_bytes + result.stderr_bytes for result in results).decode()
    assert "Unknown field" in shown
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", shown.replace(os.linesep, "\n"))
