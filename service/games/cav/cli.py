"""Checking a CAV force from the command line."""

from pathlib import Path

from rich import box
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from reports.table_sheet import render_table_sheet
from reports.table_sheet_view import TableSheet
from reports.tables_view import Exhibit, are_figures
from service.cli.escaping import echo_json, one_line
from service.cli.showing import prose_console, write_file
from service.game import ForceCheck, Output
from service.games.cav.lists import is_cav_force, read_cav_force
from service.games.cav.presenters import force_sheet
from service.games.cav.rules.check import check_force


def _check(name: str, content: bytes, encoding: str | None, output: Output) -> bool:
    force = read_cav_force(content, encoding)
    report = check_force(force)
    if output.pdf:  # first, since a pipe that closes ends the command
        sheet = force_sheet(force, report, force.name or Path(name).name)
        write_file(output.pdf, render_table_sheet(sheet, output.paper))
    if output.as_json:
        echo_json({"file": name, **vars(report)})
    else:
        _print_sheet(force_sheet(force, report, one_line(name)))
    return bool(report.violations)


FORCE_CHECK = ForceCheck("a CAV force", lambda _: _check, recognises=is_cav_force)


def _print_sheet(sheet: TableSheet) -> None:
    console = prose_console()
    console.print(Text.assemble((sheet.title, "bold"), f": {sheet.subtitle}"), Text(sheet.verdict, "bold"), sep="\n")
    for exhibit in sheet.exhibits:
        console.print(Text.assemble("\n", (exhibit.title, "bold"), (f" · {exhibit.subtitle}", "dim")))
        for part in _paragraphs(exhibit) if _is_prose(exhibit) else [Padding.indent(_table(exhibit), 2)]:
            console.print(part)
    console.print(Text("\n".join(["", *sheet.notes, ""]), "dim"))


def _is_prose(exhibit: Exhibit) -> bool:
    return exhibit.table.headings[0] == "Rule" or len(exhibit.table.headings) == 1


def _paragraphs(exhibit: Exhibit) -> list[Padding]:
    """Sentences do not fit side by side, so a row's later cells go under its first."""
    lines = []
    for row in exhibit.table.rows:
        lines.append(Padding.indent(Text(row.cells[0]), 2))
        for heading, cell in zip(exhibit.table.headings[1:], row.cells[1:], strict=True):
            lines.append(Padding.indent(Text.assemble((f"{heading}: ", "dim"), cell), 6))
    return lines


def _table(exhibit: Exhibit) -> Table:
    rows = exhibit.table.rows
    columns = (
        Column(heading, justify="right" if are_figures(cells) else "left", overflow="fold")
        for heading, *cells in zip(exhibit.table.headings, *(row.cells for row in rows), strict=True)
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for row in rows:
        table.add_row(*map(Text, row.cells), style="bold red" if row.flagged else None)
    return table
