"""A force's report in a terminal."""

from pathlib import Path

import click
from rich import box
from rich.table import Table
from rich.text import Text

from reports.force_view import ForceSheet
from reports.sheet import Paper
from service.cli.escaping import echo_json, one_line
from service.cli.showing import prose_console, write_file
from service.domain.refusals import Unreadable
from service.games.odyssey.presenters.force import force_sheet
from service.games.odyssey.rules.forces.check import ForceReport


def show_report(name: str, report: ForceReport, *, as_json: bool, pdf: Path | None, paper: Paper) -> None:
    if as_json:
        echo_json({"file": name, **vars(report)})
    else:
        _print_sheet(force_sheet(report, one_line(name)))
    if pdf:
        from reports.force import render_force

        write_file(pdf, render_force(force_sheet(report, Path(name).name), paper))


def show_unreadable(name: str, refusal: Unreadable, *, as_json: bool) -> None:
    if as_json:
        echo_json({"file": name, "code": refusal.code, "detail": refusal.detail, "errors": refusal.faults})
        return
    faults = [
        f"{fault.pointer}: {fault.detail}" if refusal.code == "invalid_request" else fault.detail
        for fault in refusal.faults
    ]
    click.echo("\n  ".join(map(one_line, [f"{name} cannot be read.", *(faults or [refusal.detail])])) + "\n", err=True)


def _print_sheet(sheet: ForceSheet) -> None:
    console = prose_console()
    console.print(Text.assemble((sheet.title, "bold"), f": {sheet.subtitle}"), Text(sheet.verdict, "bold"), sep="\n")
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
