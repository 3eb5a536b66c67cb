"""Checking a list from the command line."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click
from rich import box
from rich.table import Table
from rich.text import Text

from reports.force import render_force
from reports.force_view import ForceSheet
from reports.text.units import unmarked
from service.cli.console import opened
from service.cli.escaping import echo_json, one_line
from service.cli.forces import CannotCheck, read_upload
from service.cli.showing import prose_console, write_file
from service.domain.refusals import Unreadable
from service.domain.words import listed
from service.events.errors import UnusableDatabase
from service.events.opening import connect
from service.game import FileCheck, ForceCheck, Output
from service.games.odyssey.catalogue.index import Catalogue
from service.games.odyssey.catalogue.quicklist import read_quicklist
from service.games.odyssey.commands.catalogue import current_catalogue
from service.games.odyssey.format_files import read_format
from service.games.odyssey.lists.reading import read_file
from service.games.odyssey.presenters.force import force_sheet
from service.games.odyssey.rules.forces.check import check_force
from service.games.odyssey.rules.formats.document import MOST_BYTES, Format
from service.games.odyssey.rules.formats.index import DEFAULT, SHIPPED
from service.imports import limits
from service.settings import Settings


def _start(options: Mapping[str, Any]) -> FileCheck:
    format_ = _format(DEFAULT if options["format"] is None else options["format"])
    catalogue = _catalogue(options["catalogues"])

    def check(name: str, content: bytes, encoding: str | None, output: Output) -> bool:
        army = read_file(content, catalogue, format_.force.pv, options["faction"], options["era"], encoding)
        report = check_force(army, format_.force)
        if output.pdf:  # first, since a pipe that closes ends the command
            write_file(output.pdf, render_force(force_sheet(report, Path(name).name, format_), output.paper))
        if output.as_json:
            echo_json({"file": name, **vars(report)})
        else:
            _print_sheet(force_sheet(report, one_line(name), format_))
        return bool(report.violations)

    return check


FORCE_CHECK = ForceCheck(
    "an Odyssey list",
    _start,
    (
        click.Option(["--format"], metavar="ID_OR_FILE", help="Odyssey: a shipped format, or a document's file."),
        click.Option(
            ["--catalog", "catalogues"],
            metavar="FILE",
            multiple=True,
            help="Odyssey: a saved QuickList response. Repeatable.",
        ),
        click.Option(["--faction"], help="Odyssey: for the availability rule."),
        click.Option(["--era"], help="Odyssey: for the availability, Unique and Extinct rules."),
    ),
)


def _format(name: str) -> Format:
    if name in SHIPPED:
        return SHIPPED[name]
    try:
        return read_format(read_upload(name, MOST_BYTES))
    except Unreadable as refusal:
        shipped = "" if Path(name).suffix else f" The shipped formats are {listed(SHIPPED)}."
        raise CannotCheck(one_line(f"{click.format_filename(name)}: {refusal}{shipped}")) from None


def _catalogue(files: Sequence[str]) -> Catalogue:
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


def _print_sheet(sheet: ForceSheet) -> None:
    console = prose_console()
    console.print(
        Text.assemble((sheet.title, "bold"), f": {unmarked(sheet.subtitle)}"), Text(sheet.verdict, "bold"), sep="\n"
    )
    units = Table("Id", "Unit", "Type", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("Skill", "PV", "Half PV"):
        units.add_column(heading, justify="right")
    for unit in sheet.units:
        cells = (unit.id, unit.name, unit.type, unit.skill, unit.pv, unit.half_pv)
        units.add_row(*map(Text, cells), style="red" if unit.flagged else None)
    console.print(units)
    for title, lines in sheet.findings:
        console.print(Text(title, "bold"))
        for line in lines:
            console.print(
                Text.assemble("  ", (line.code, "bold"), f" ({line.units})" * bool(line.units), ": ", line.text)
            )
    console.print()
