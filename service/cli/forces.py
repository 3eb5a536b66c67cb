"""Checking lists without a server."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reports.sheet import Paper
from service.cli.console import opened
from service.cli.options import printing_options
from service.events.errors import UnusableDatabase
from service.imports import limits
from service.rules.refusals import Unreadable
from service.settings import Settings

if TYPE_CHECKING:
    from service.imports.catalogue.index import Catalogue

LEGAL, VIOLATIONS, UNREADABLE = 0, 1, 2


class CannotCheck(click.ClickException):
    exit_code = UNREADABLE  # 1 would say that a list is illegal


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--catalog", "catalogues", metavar="FILE", multiple=True, help="A saved QuickList response. Repeatable.")
@click.option("--faction", help="For the availability rule.")
@click.option("--era", help="For the availability, Unique and Extinct rules.")
@printing_options
def check_force(
    files: Sequence[str],
    catalogues: Sequence[str],
    faction: str | None,
    era: str | None,
    as_json: bool,
    pdf: Path | None,
    paper: Paper,
) -> None:
    """Check army lists against every force rule.

    Needs no server and no database, but uses the database's catalogue if there is one. A FILE of - is standard input.
    Exits 0 if no list breaks a rule, 1 if one does, and 2 if one cannot be read.
    """
    from service.cli import showing_forces
    from service.imports.lists.reading import check_file

    if pdf and len(files) > 1:
        raise click.UsageError("--pdf writes one force sheet. Give one FILE with it.")
    catalogue, outcomes = _catalogue(catalogues), []
    for file in files:
        name = click.format_filename(file)
        try:
            report = check_file(read_upload(file, limits.FILE_BYTES), catalogue, faction, era)
        except Unreadable as refusal:
            showing_forces.show_unreadable(name, refusal, as_json=as_json)
            outcomes.append(UNREADABLE)
            continue
        try:
            showing_forces.show_report(name, report, as_json=as_json, pdf=pdf, paper=paper)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise CannotCheck(f"{error.filename}: {error.strerror}.") from None
        outcomes.append(LEGAL if report.legal else VIOLATIONS)
    if len(files) > 1 and not as_json:
        legal, illegal, unread = map(outcomes.count, (LEGAL, VIOLATIONS, UNREADABLE))
        click.echo(f"{len(files)} lists: {legal} with no violation, {illegal} not legal, {unread} unreadable.")
    raise SystemExit(max(outcomes))


def read_upload(file: str, most: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        with click.open_file(file, "rb") as stream:
            content: bytes = stream.read(most + 1)
    except OSError as error:
        raise Unreadable("unreadable", f"{error.strerror}. Check the file's name.") from None
    return content


def _catalogue(files: Sequence[str]) -> "Catalogue":
    from service.commands.odyssey.catalogue import current_catalogue
    from service.events.opening import connect
    from service.imports.catalogue.index import Catalogue
    from service.imports.catalogue.quicklist import read_quicklist

    try:
        has_database = connect(Settings.from_environment().database_url).exists()
        catalogue = current_catalogue(opened(refresh=False)) if has_database else Catalogue()
    except UnusableDatabase as error:
        raise CannotCheck(str(error)) from None
    for file in files:
        try:
            catalogue = catalogue.including(read_quicklist(read_upload(file, limits.CATALOGUE_BYTES)))
        except Unreadable as refusal:
            raise CannotCheck(f"{click.format_filename(file)}: {refusal}") from None
    return catalogue
