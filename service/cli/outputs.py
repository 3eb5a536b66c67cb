"""Files that commands write: whole or not at all, and never over a database."""

import errno
import os
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copymode
from tempfile import TemporaryDirectory
from typing import cast

import click

from service.events.export import SQLITE_HEADER

PDF_HEADER = b"%PDF"


class OutputPath(click.Path):
    def __init__(self, *, allow_dash: bool = False) -> None:
        super().__init__(dir_okay=False, allow_dash=allow_dash, path_type=Path)

    def convert(self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path = cast(Path, super().convert(value, param, ctx))
        main_file = Path(re.sub(r"-(wal|shm|journal|lock)$", "", os.path.realpath(path)))
        if _start_of(main_file, len(SQLITE_HEADER)) == SQLITE_HEADER:
            raise click.ClickException(
                f"{path} is a database, or part of one. Warledger never overwrites that: choose another name."
            )
        return path


class PdfPath(OutputPath):
    """In `--pdf *.csv`, or with an export's name typed twice, the file is somebody's only copy."""

    def convert(self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path = super().convert(value, param, ctx)
        if path.suffix.lower() != ".pdf" and _start_of(path, len(PDF_HEADER)) not in (b"", PDF_HEADER):
            self.fail(f"{path} is there already, and is not a PDF. Choose another name.", param, ctx)
        return path


def _start_of(path: Path, length: int) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(length)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yields where to write. That takes the place of `path` once the block has ended well, and is on disk."""
    if path.exists() and not path.is_file():  # a pipe or a terminal, which nothing can take the place of
        yield path
        return
    target = path.resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
    with cleaning_up_if_stopped(), TemporaryDirectory(prefix=".unfinished-", dir=target.parent) as folder:
        unfinished = Path(folder) / target.name
        yield unfinished
        with unfinished.open("ab") as file:
            os.fsync(file.fileno())
        if target.exists():
            copymode(target, unfinished)
        unfinished.replace(target)


@contextmanager
def cleaning_up_if_stopped() -> Iterator[None]:
    """SIGTERM, or closing the terminal, then unwinds as Ctrl+C does, where it would have ended the process at once."""
    stops = (number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP"))  # Windows has no SIGHUP
    fatal = [number for number in stops if signal.getsignal(number) is signal.SIG_DFL]  # nohup ignores it
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
