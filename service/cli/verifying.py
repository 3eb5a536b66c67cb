"""Export, import, verify and replay."""

import re
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from shutil import copyfileobj

import click

from reports.sheet import Paper
from service.cli import showing
from service.cli.console import chosen_tournament, games, opened, progress, reading_with_progress, warn_of_discrepancies
from service.cli.escaping import one_line
from service.cli.options import output_options
from service.cli.outputs import OutputPath, written_whole
from service.commands import maintenance, reading_log, verifying
from service.commands.access import ADMIN
from service.commands.importing import import_log
from service.commands.validating import ValidatingReplay
from service.commands.verifying import Findings
from service.domain.words import counted
from service.events.export import read_export

EXPORT = click.Path(exists=True, dir_okay=False, path_type=Path)
SHORTEST_HEAD = 12


@click.command()
@click.argument("tournament", required=False)
@click.option("-o", "--output", type=OutputPath(allow_dash=True), default="-", help="By default, standard output.")
def export(tournament: str | None, output: Path) -> None:
    """Write a tournament's whole log as JSON Lines."""
    service = opened(refresh=False)
    tournament = chosen_tournament(service, tournament)
    head, log = reading_log.export(service, ADMIN, tournament, progress)
    with log:
        if str(output) == "-":
            copyfileobj(log, sys.stdout.buffer)
        else:
            with written_whole(output) as unfinished, unfinished.open("wb") as file:
                copyfileobj(log, file)
    click.echo(f"Exported {counted(head.seq, 'entry', 'entries')}, ending in {head.hash}.", err=True)


@click.command("import")
@click.argument("file", type=EXPORT)
def import_(file: Path) -> None:
    """Bring an export into the database, or extend the same tournament with it."""
    service = opened(create=True)
    with reading_with_progress(file) as export_file:
        imported = import_log(service, ADMIN, export_file)
    click.echo(f"{imported.id}: {counted(imported.appended, 'new entry', 'new entries')}, ending in {imported.head}.")


def _printed_hash(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    digits = "".join(typed.split()).lower()
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_HEAD},64}}", digits):
        raise click.BadParameter(
            f"type at least the first {SHORTEST_HEAD} characters of the sheet's hash: 0–9 and a–f."
        )
    return digits


@click.command()
@click.argument("file", type=EXPORT, required=False)
@click.option("--head", metavar="HASH", callback=_printed_hash, help="From the foot of a printed sheet.")
def verify(file: Path | None, head: str | None) -> None:
    """Check the database, or an exported FILE.

    Checks the hash chain, that the service could have written each entry, and every projection against a fresh
    replay. A chain alone cannot show that a log was cut short or rewritten whole; --head can. Exits 1 if anything is
    wrong.
    """
    sound, found = True, head is None
    for name, findings in _verified(file, head):
        for line in (*findings.faults, *findings.notes):
            click.echo(one_line(f"{name}: {line}"))
        if findings.head and not findings.faults:
            entries = counted(findings.head.seq, "entry", "entries")
            click.echo(
                f"{name}: {'the log is ' if findings.notes else ''}sound. {entries}, ending in {findings.head.hash}."
            )
        if findings.head and findings.sought_at:
            since = counted(findings.head.seq - findings.sought_at, "entry", "entries")
            click.echo(
                f"{name}: the sheet's hash is entry {findings.sought_at}, so nothing up to there has changed; "
                f"{since} since."
            )
        sound, found = sound and not findings.faults, found or bool(findings.sought_at)
    if not found:
        click.echo(f"No sound entry has the hash {head}. The log was cut short or rewritten, or the hash is mistyped.")
    if not (sound and found):
        raise SystemExit(1)


def _verified(file: Path | None, head: str | None) -> Iterator[tuple[str, Findings]]:
    if file:
        with reading_with_progress(file) as export_file:
            findings = verifying.verify_file(export_file, games().rulesets, head)
        yield str(file), findings
        return
    service = opened(refresh=False)
    tournaments = maintenance.tournament_ids(service)
    if not tournaments:
        click.echo(f"{service.database.location} holds no tournament.")
    for tournament in tournaments:
        yield tournament, verifying.verify_stored(service, tournament, head, progress)


@click.command()
@click.argument("file", type=EXPORT)
@click.option(
    "--match", metavar="ID", help="Tell this match's story, such as r2-t3. With --pdf, write its audit sheet."
)
@output_options
def replay(file: Path, match: str | None, as_of: int | None, as_json: bool, pdf: Path | None, paper: Paper) -> None:
    """Show the standings of an exported FILE, or one match's story.

    Needs no server and no database.
    """
    with reading_with_progress(file) as export_file:
        replayed = ValidatingReplay(islice(read_export(export_file), as_of), games().rulesets).finished()
    state = replayed.state
    for objection in replayed.objections:
        click.echo(one_line(f"Warning: {objection}"), err=True)
    if as_of and state.head.seq < as_of:
        raise click.ClickException(f"The log ends at entry {state.head.seq}, so there is no entry {as_of}.")
    warn_of_discrepancies(state)
    if match:
        showing.show_story(state, match, as_json=as_json, pdf=pdf, paper=paper)
    else:
        showing.show_standings(state, as_json=as_json, pdf=pdf, paper=paper)
