"""Standings and stories in a terminal. Users' text goes through `Text`, so that rich never reads it as markup."""

import sys
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.measure import Measurement
from rich.table import Table
from rich.text import Text

from reports.audit import render_audit
from reports.audit_view import AuditSheet
from reports.sheet import Provenance
from reports.standings import render_standings
from reports.standings_view import RoundCell, StandingsSheet
from reports.text.units import unmarked
from service.cli.console import games
from service.cli.outputs import written_whole
from service.events.encoding import to_json
from service.game import Output
from service.presenters.common import as_superseded, superseded_revision
from service.presenters.sheets import audit_sheet
from service.projections.state import TournamentState
from service.projections.story import ReplayView, Story, story_of

UNLIMITED = 10_000
GUTTER = 8


def show_standings(state: TournamentState, output: Output, now: TournamentState | None = None) -> None:
    presenter = games().presenters[state.ruleset.id]
    sheet = presenter.for_a_judge(presenter.standings(state), state.tournament)
    if now and (revision := superseded_revision(state, now)):
        sheet = as_superseded(sheet, revision)
    if output.pdf:
        write_file(output.pdf, render_standings(sheet, output.paper))
    if output.as_json:
        click.echo(to_json(state.standings()))
    if not (output.as_json or output.pdf):
        _print_sheet(sheet)


def show_story(state: TournamentState, match: str, output: Output, story: Story | None = None) -> None:
    presenter, story = games().presenters[state.ruleset.id], story or story_of(state, match)
    if output.pdf:
        write_file(output.pdf, render_audit(audit_sheet(presenter, state, match, story), output.paper))
    if output.as_json:
        click.echo(to_json(ReplayView.of(story)))
    if not (output.as_json or output.pdf):
        _print_audit(audit_sheet(presenter, state, match, story))


def write_file(path: Path, content: bytes) -> None:
    with written_whole(path) as unfinished:
        unfinished.write_bytes(content)
    click.echo(f"Wrote {path}.", err=True)


def prose_console() -> Console:
    """Wraps in a terminal, and never in a pipe."""
    return Console(highlight=False, width=None if sys.stdout.isatty() else UNLIMITED)


def _print_audit(sheet: AuditSheet) -> None:
    console, subtitle = prose_console(), unmarked(sheet.subtitle)
    console.print(Text(f"{sheet.tournament}: {sheet.heading}", style="bold"), Text(subtitle), "", sep="\n")
    for line in sheet.story:
        # The label is for a pipe, or a terminal that cannot strike through.
        text = Text.assemble("[does not count] " * line.struck, (line.text, "strike" if line.struck else ""))
        for label, paragraph in ((str(line.seq), text), ("", Text(unmarked(line.detail), "dim"))):
            for number, wrapped in enumerate(paragraph.wrap(console, console.width - GUTTER)):
                wrapped.rstrip()
                console.print(Text.assemble(("" if number else label).rjust(GUTTER - 2), "  ", wrapped))
    console.print("", Text(unmarked(sheet.verdict), "bold"), Text(_foot(sheet.provenance), "dim"), sep="\n")


def _foot(provenance: Provenance) -> str:
    return f"As of log entry {provenance.seq}, head hash {provenance.head}"


def _print_sheet(sheet: StandingsSheet) -> None:
    console = Console(highlight=False, soft_wrap=True)
    subtitle = " · ".join(filter(None, [sheet.status, unmarked(sheet.provenance.occasion), sheet.subtitle]))
    console.print(Text(sheet.tournament, style="bold"), Text(subtitle), sep="\n")
    # Nothing is ever cut short: a narrow terminal gets each round on two lines, and a narrower one wraps.
    table = _table(sheet, between=" ")
    if (
        console.is_terminal
        and Measurement.get(console, console.options.update_width(UNLIMITED), table).maximum > console.width
    ):
        table = _table(sheet, between="\n")
    Console(highlight=False, width=UNLIMITED).print(table)
    for honour in (*sheet.honours.podium, *sheet.honours.awards) if sheet.honours else ():
        console.print(Text.assemble((f"{honour.title}: ", "bold"), honour.name))
    terms = [
        *((column.heading, column.meaning) for column in sheet.columns),
        *((m.symbol, m.meaning) for m in sheet.marks),
    ]
    legend = "; ".join(f"{term} = {meaning}" for term, meaning in terms)
    console.print(Text("\n".join([*[f"{legend}."] * bool(terms), *sheet.notes, _foot(sheet.provenance)]), style="dim"))


def _table(sheet: StandingsSheet, between: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 1 if between == " " else 0))
    table.add_column("#", justify="right")
    table.add_column("Player", max_width=40, overflow="fold")
    for column in sheet.columns:
        table.add_column(column.heading, justify="right")
    for heading in sheet.round_headings:
        table.add_column(heading)
    for line in sheet.lines:
        name = Text.assemble(line.name, (f"{between}({unmarked(line.note)})" if line.note else "", "dim"))
        figures = (Text(text, "underline" if at == line.separated_by else "") for at, text in enumerate(line.figures))
        table.add_row(line.rank, name, *figures, *(_round(cell, between) for cell in line.rounds))
        if line.cut_line:
            table.add_row("", Text(f"-- {line.cut_line} --", "bold"))
    return table


def _round(cell: RoundCell | None, between: str) -> Text:
    if cell is None:
        return Text("–")
    result = " ".join(filter(None, (cell.result, cell.opponent, cell.marks)))
    return Text.assemble((result.ljust(8), "bold" if cell.won else ""), between, cell.figures.replace(" ", ""))
