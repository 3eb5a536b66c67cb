"""Checking lists without a server."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import click

from reports.sheet import Paper
from service.cli.console import opened
from service.cli.escaping import one_line
from service.cli.options import printing_options
from service.domain.refusals import Unreadable
from service.domain.words import listed
from service.events.errors import UnusableDatabase
from service.games.cav import rules as cav
from service.imports import limits
from service.settings import Settings

if TYPE_CHECKING:
    from service.games.odyssey.catalogue.index import Catalogue

NO_VIOLATION, VIOLATIONS, UNREADABLE = 0, 1, 2
ODYSSEY = "odyssey-350"  # not imported: loading its rules would slow the start of every command


class CannotCheck(click.ClickException):
    exit_code = UNREADABLE  # 1 would say that a list is illegal


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--ruleset", type=click.Choice([ODYSSEY, cav.ID]), help="The game of every FILE, whatever it names.")
@click.option(
    "--catalog", "catalogues", metavar="FILE", multiple=True, help="Odyssey: a saved QuickList response. Repeatable."
)
@click.option("--faction", help="Odyssey: for the availability rule.")
@click.option("--era", help="Odyssey: for the availability, Unique and Extinct rules.")
@click.option("--encoding", help="Of every text FILE, such as windows-1250. Left out, it is detected.")
@printing_options
def check_force(
    files: Sequence[str],
    ruleset: str | None,
    catalogues: Sequence[str],
    faction: str | None,
    era: str | None,
    encoding: str | None,
    as_json: bool,
    pdf: Path | None,
    paper: Paper,
) -> None:
    """Check army lists against every force rule.

    A FILE that has "ruleset": "cav-errata" is a CAV force, any other an Odyssey list. A FILE of - is standard input.
    Needs no server and no database, but an Odyssey list uses the database's catalogue if there is one.
    Exits 0 if no list breaks a rule, 1 if one does, and 2 if one cannot be read.
    """
    if pdf and len(files) > 1:
        raise click.UsageError("--pdf writes one force sheet. Give one FILE with it.")
    checker = Checker(ruleset, catalogues, faction, era, encoding, as_json, pdf, paper)
    if ruleset == cav.ID and checker.odyssey_options:
        raise click.UsageError(f"Leave out {checker.odyssey_options}: a CAV force is checked from its file alone.")
    outcomes = [checker.check(file) for file in files]
    if len(files) > 1 and not as_json:
        legal, illegal, unread = map(outcomes.count, (NO_VIOLATION, VIOLATIONS, UNREADABLE))
        click.echo(f"{len(files)} lists: {legal} with no violation, {illegal} not legal, {unread} unreadable.")
    raise SystemExit(max(outcomes))


@dataclass(frozen=True)
class Checker:
    """The command's options, applied to one file after another."""

    ruleset: str | None
    catalogues: Sequence[str]
    faction: str | None
    era: str | None
    encoding: str | None
    as_json: bool
    pdf: Path | None
    paper: Paper

    @property
    def odyssey_options(self) -> str:
        given = {"--catalog": self.catalogues, "--faction": self.faction, "--era": self.era}
        return listed(option for option, value in given.items() if value)

    @cached_property
    def catalogue(self) -> "Catalogue":
        """Not before an Odyssey list asks for it, so that a CAV force opens no database."""
        return _catalogue(self.catalogues)

    def check(self, file: str) -> int:
        """Shows the file's report, and gives its exit code."""
        from service.games.cav.lists import names_cav
        from service.games.odyssey.cli.forces import show_unreadable

        name = click.format_filename(file)
        try:
            content = read_upload(file, limits.FILE_BYTES)
            is_cav = self.ruleset == cav.ID if self.ruleset else names_cav(content, self.encoding)
            violations = self._cav(name, content) if is_cav else self._odyssey(name, content)
        except Unreadable as refusal:
            show_unreadable(name, refusal, as_json=self.as_json)
            return UNREADABLE
        except BrokenPipeError:
            raise
        except OSError as error:
            raise CannotCheck(one_line(f"{error.filename}: {error.strerror}.")) from None
        return VIOLATIONS if violations else NO_VIOLATION

    def _odyssey(self, name: str, content: bytes) -> Sequence[object]:
        from service.games.odyssey.cli.forces import show_report
        from service.games.odyssey.lists.reading import check_file

        report = check_file(content, self.catalogue, self.faction, self.era, self.encoding)
        show_report(name, report, as_json=self.as_json, pdf=self.pdf, paper=self.paper)
        return report.violations

    def _cav(self, name: str, content: bytes) -> Sequence[object]:
        from service.games.cav.cli import show_report
        from service.games.cav.lists import read_cav_force
        from service.games.cav.rules.check import check_force

        if self.odyssey_options:
            click.echo(f"{one_line(name)} is a CAV force, so it is checked without {self.odyssey_options}.", err=True)
        force = read_cav_force(content, self.encoding)
        report = check_force(force)
        show_report(name, force, report, as_json=self.as_json, pdf=self.pdf, paper=self.paper)
        return report.violations


def read_upload(file: str, most: int) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    try:
        with click.open_file(file, "rb") as stream:
            content: bytes = stream.read(most + 1)
    except OSError as error:
        raise Unreadable("unreadable", f"{error.strerror}. Check the file's name.") from None
    return content


def _catalogue(files: Sequence[str]) -> "Catalogue":
    from service.events.opening import connect
    from service.games.odyssey.catalogue.index import Catalogue
    from service.games.odyssey.catalogue.quicklist import read_quicklist
    from service.games.odyssey.commands.catalogue import current_catalogue

    try:
        has_database = connect(Settings.from_environment().database_url).exists()
        catalogue = current_catalogue(opened(refresh=False)) if has_database else Catalogue()
    except UnusableDatabase as error:
        raise CannotCheck(str(error)) from None
    for file in files:
        try:
            catalogue = catalogue.including(read_quicklist(read_upload(file, limits.CATALOGUE_BYTES)))
        except Unreadable as refusal:
            raise CannotCheck(one_line(f"{click.format_filename(file)}: {refusal}")) from None
    return catalogue
