"""Putting a site into a folder that may hold an earlier one, and files that are somebody else's."""

import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import click

from service.cli.escaping import one_line
from service.cli.outputs import cleaning_up_if_stopped
from service.domain.words import listed
from service.publishing import manifest
from service.publishing.folder_lock import locked
from service.publishing.manifest import ListedFile

WORK = ".warledger-unfinished"


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of it is written aside, and then moved into place. If that fails or is stopped, the moves are undone."""
    with cleaning_up_if_stopped(), locked(folder), _work_folder(folder) as work, ExitStack() as undo:
        ours = _listed_in(folder) | manifest.lines_for(files)
        paths = sorted({line.path for line in ours} - {manifest.NAME})
        _require_ours(folder, paths, ours)
        new, old = work / "new", work / "old"
        for path, content in files.items():
            (new / path).parent.mkdir(parents=True, exist_ok=True)
            (new / path).write_bytes(content)
        undo.callback(_remove_empty_folders, folder, paths)
        _list_meanwhile(folder / manifest.NAME, ours, work, undo)
        for path in paths:
            if (folder / path).exists():
                _move(folder / path, old / path, undo)
            if path in files:
                _move(new / path, folder / path, undo)
        (new / manifest.NAME).replace(folder / manifest.NAME)
        undo.pop_all()
    _remove_empty_folders(folder, paths)


@contextmanager
def _work_folder(folder: Path) -> Iterator[Path]:
    """Inside the site's own, so on the same disk. A killed run may have left one, with pages that are now stale."""
    work = folder / WORK
    if work.exists():
        shutil.rmtree(work)
    work.mkdir(parents=True)
    try:
        yield work
    finally:
        shutil.rmtree(work)


def _listed_in(folder: Path) -> set[ListedFile]:
    file = folder / manifest.NAME
    if (known := manifest.read(file.read_bytes()) if file.exists() else set()) is None:
        raise _in_the_way(folder, [manifest.NAME])
    return known


def _require_ours(folder: Path, paths: Iterable[str], ours: set[ListedFile]) -> None:
    def is_free_or_ours(path: str) -> bool:
        file, above = folder / path, [folder / parent for parent in Path(path).parents[:-1]]
        if file.is_symlink() or any(each.is_symlink() or each.is_file() for each in above):
            return False
        return not file.exists() or (file.is_file() and ListedFile.of(path, file.read_bytes()) in ours)

    if others := [path for path in paths if not is_free_or_ours(path)]:
        raise _in_the_way(folder, others)


def _in_the_way(folder: Path, paths: list[str]) -> click.ClickException:
    return click.ClickException(
        one_line(
            f"Nothing was published, since it would replace what Warledger did not write, or what has been changed "
            f"since: {listed(paths, most=5)}. Move that out of {folder}, or choose another folder."
        )
    )


def _list_meanwhile(file: Path, ours: set[ListedFile], work: Path, undo: ExitStack) -> None:
    """A run that is killed undoes nothing. It leaves this list of both sites, by which the next one clears up."""
    if file.exists():
        undo.callback(Path(shutil.copy(file, work / "before")).replace, file)
    else:
        undo.callback(file.unlink, missing_ok=True)
    (work / "both").write_bytes(manifest.written(line for line in ours if line.path != manifest.NAME))
    (work / "both").replace(file)


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    undo.callback(lambda: source.exists() or target.replace(source))  # first, since Ctrl+C can come at any point
    source.replace(target)


def _remove_empty_folders(folder: Path, paths: Iterable[str]) -> None:
    for parent in sorted({parent for path in paths for parent in Path(path).parents[:-1]}, reverse=True):
        with suppress(OSError):  # it is not empty
            (folder / parent).rmdir()
