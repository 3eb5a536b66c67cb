from collections.abc import Callable
from functools import wraps
from pathlib import Path

import click

from reports.sheet import Paper
from service.cli.outputs import PdfPath
from service.game import Output

Command = Callable[..., None]

paper_option = click.option(
    "--paper",
    type=click.Choice([paper.value for paper in Paper], case_sensitive=False),
    default=Paper.A4.value,
    show_default=True,
    callback=lambda _c, _p, name: Paper(name),
)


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
