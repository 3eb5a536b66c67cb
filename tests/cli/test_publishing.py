"""Publishing into a folder, again and again."""

import shutil
from pathlib import Path

import pytest

from service.cli.site_folder import WORK, write_site
from service.publishing import manifest
from tests.support.client import T, event
from tests.support.sites import assert_stands_alone, files_in, site_of


def site(**pages):
    files = {f"{name.replace('_', '/')}.html": text.encode() for name, text in pages.items()}
    return files | {manifest.NAME: manifest.written(manifest.lines_for(files))}


OLD, NEW = site(index="old", players_ada="Ada", gone_bo="Bo"), site(index="new", players_ada="Ada", more_cy="Cy")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "web" / "results"


def test_the_command_writes_what_the_route_gives(api, warledger, folder):
    api.paired(private=True)
    said = warledger("publish", "open", "--output", folder).output
    assert f"Open {folder / 'index.html'}" in said
    assert "is private" in said
    written, zipped = files_in(folder), site_of(api)
    assert_stands_alone(written)
    assert written.keys() == zipped.keys()
    assert all(written[name] == zipped[name] for name in written if name.endswith(".html"))
    assert "There is no tournament 'shut'" in warledger("publish", "shut", "-o", folder, exit_code=1).output


def test_publishing_again_drops_stale_pages_and_keeps_other_files(api, warledger, folder):
    api.registered("ada bo cy")
    warledger("publish", "-o", folder)
    others = {"CNAME": b"results.example", "players/photo.jpg": b"A photo"}
    for path, content in others.items():
        (folder / path).write_bytes(content)
    api.events(T, event("player_removed", player="bo", reason="Entered twice"))
    warledger("publish", "-o", folder)
    written = files_in(folder)
    assert {path: written.pop(path) for path in others} == others
    assert "players/bo.html" not in written
    assert_stands_alone(written)


@pytest.mark.parametrize("path", ["index.html", "players", "static/base.css/notes.txt", manifest.NAME])
def test_somebody_elses_file_is_never_replaced(api, warledger, folder, path):
    api.registered()
    (folder / path).parent.mkdir(parents=True)
    (folder / path).write_text("Mine")
    assert "Nothing was published" in warledger("publish", "-o", folder, exit_code=1).output
    assert files_in(folder) == {path: b"Mine"}


def test_a_page_that_was_edited_is_no_longer_ours(api, warledger, folder):
    api.registered()
    warledger("publish", "-o", folder)
    (folder / "static/base.css").write_text("The club's colours")
    before = files_in(folder)
    assert "static/base.css" in warledger("publish", "-o", folder, exit_code=1).output
    assert files_in(folder) == before


def test_neither_a_link_nor_the_list_leads_out_of_the_folder(api, warledger, folder):
    api.registered()
    folder.mkdir(parents=True)
    (folder.parent / "notes.txt").write_bytes(b"Mine")
    (folder / manifest.NAME).write_bytes(manifest.written(manifest.lines_for({"../notes.txt": b"Mine"})))
    warledger("publish", "-o", folder, exit_code=1)
    (folder / manifest.NAME).unlink()
    (folder / "players").symlink_to(folder.parent, target_is_directory=True)
    warledger("publish", "-o", folder, exit_code=1)
    assert sorted(each.name for each in folder.parent.iterdir()) == ["notes.txt", "results"]


@pytest.mark.parametrize("before", [{}, OLD], ids=["first", "again"])
@pytest.mark.parametrize("step", range(5))
def test_a_run_that_is_stopped_or_killed_at_any_move(folder, tmp_path, monkeypatch, before, step):
    if before:
        write_site(folder, before)
    killed, replace, moves = tmp_path / "killed", Path.replace, iter(range(100))

    def stopping(source, target):
        if next(moves) == step + 2 * bool(before):
            shutil.copytree(folder, killed)
            raise KeyboardInterrupt
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", stopping)
    with pytest.raises(KeyboardInterrupt):
        write_site(folder, NEW)
    assert files_in(folder) == before
    assert (killed / WORK).exists()
    write_site(killed, latest := site(index="latest"))
    assert files_in(killed) == latest
    assert sorted(each.name for each in killed.iterdir()) == sorted(latest)
