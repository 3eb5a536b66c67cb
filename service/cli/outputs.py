"""The options for a command's output, and its files: written whole or not at all, and never over a database."""

import errno
import os
import re
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from shutil import copymode
from tempfile import TemporaryDirectory
from typing import cast

import click

from reports.sheet import Paper
from service.events.export import SQLITE_HEADER
from service.game import Output

PDF_HEADER = b"%PDF"
Command = Callable[..., None]

paper_option = click.option(
    "--paper",
    type=click.Choice([paper.value for paper in Paper], case_sensitive=False),
    default=Paper.A4.value,
    show_default=True,
    callback=lambda _c, _p, name: Paper(name),
)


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


def output_options(command: Command) -> Command:
    as_of = click.option("--as-of", type=click.IntRange(min=1), metavar="SEQ", help="As it was known after this entry.")
    return as_of(printing_options(command))


def printing_options(command: Command) -> Command:
    """The command gets them together, as `output`."""

    @click.option("--json", "as_json", is_flag=True, help="Print it as the API gives it.")
    @click.option("--pdf", type=PdfPath(), help="Write the printout to this file.")
    @paper_option
    @wraps(command)
    def with_output(as_json: bool, pdf: Path | None, paper: Paper, **values: object) -> None:
        command(output=Output(as_json, pdf, paper), **values)

    return with_output
