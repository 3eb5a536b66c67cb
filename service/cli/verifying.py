"""Export, import, verify and replay."""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from shutil import copyfileobj

import click

from service.cli import receipts, showing
from service.cli.console import chosen_tournament, games, opened, progress, reading_with_progress, warn_of_discrepancies
from service.cli.escaping import one_line
from service.cli.options import output_options
from service.cli.outputs import OutputPath, written_whole
from service.commands import maintenance, reading_log, verifying
from service.commands.access import ADMIN
from service.commands.checking_receipts import CheckedReceipt
from service.commands.comparing import Comparison
from service.commands.importing import import_log
from service.commands.validating import ValidatingReplay
from service.commands.verifying import Findings
from service.domain.words import counted
from service.events.export import read_export
from service.game import Output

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
@click.option("--receipt", type=EXPORT, help="Also check that the log has all that this receipt holds.")
@click.option("--key", metavar="THUMBPRINT", help="The receipt key at the foot of a printed sheet.")
def verify(file: Path | None, head: str | None, receipt: Path | None, key: str | None) -> None:
    """Check the database, or a FILE: an export or a receipt.

    Of a log, it checks the hash chain, that the service could have written each entry, and every projection against a
    fresh replay. A chain alone cannot show that a log was cut short or rewritten whole; --head and --receipt can. Of a
    receipt, it checks the signature, each line's hash, and that the entries give the result. Exits 1 if anything is
    wrong.
    """
    if key is not None and not (file or receipt):
        raise click.UsageError("--key is for a receipt. Give one as FILE, or with --receipt.")
    held = None
    if receipt:
        with reading_with_progress(receipt) as content:
            held = receipts.verified(content, receipt, key)
    if not file:
        _report(_verified_in_the_database(head, held), head)
        return
    with reading_with_progress(file) as content:
        if receipts.is_receipt(content) or (key is not None and not receipt):
            if head or receipt:
                raise click.UsageError("--head and --receipt are for a log. Give an export as FILE, or no FILE.")
            receipts.verified(content, file, key)
            return
        findings = verifying.verify_file(content, games().rulesets, head, Comparison(held) if held else None)
    _report([(str(file), findings)], head)


def _report(logs: Iterable[tuple[str, Findings]], head: str | None) -> None:
    sound, found, forgettings = True, head is None, []
    for name, findings in logs:
        for line in _told(findings):
            click.echo(one_line(f"{name}: {line}"))
        sound, found = sound and findings.holds, found or bool(findings.sought_at)
        forgettings += [f"{name}: a player was forgotten in entry {seq}." for seq in findings.forgotten_at]
    if not found:
        click.echo(f"No sound entry has the hash {head}. The log was cut short or rewritten, or the hash is mistyped.")
        for line in forgettings:
            click.echo(one_line(f"{line} Forgetting computes the hashes again, so earlier sheets no longer match."))
    if not (sound and found):
        raise SystemExit(1)


def _verified_in_the_database(head: str | None, receipt: CheckedReceipt | None) -> Iterator[tuple[str, Findings]]:
    service = opened(refresh=False)
    names = [chosen_tournament(service, receipt.claims.tournament)] if receipt else maintenance.tournament_ids(service)
    if not names:
        click.echo(f"{service.database.location} holds no tournament.")
    for name in names:
        yield name, verifying.verify_stored(service, name, head, progress, Comparison(receipt) if receipt else None)


def _told(findings: Findings) -> Iterator[str]:
    yield from (*findings.faults, *findings.notes)
    if findings.head is None:
        return
    if findings.holds:
        entries = counted(findings.head.seq, "entry", "entries")
        yield f"{'the log is ' if findings.notes else ''}sound. {entries}, ending in {findings.head.hash}."
    if findings.sought_at:
        since = counted(findings.head.seq - findings.sought_at, "entry", "entries")
        yield f"the sheet's hash is entry {findings.sought_at}, so nothing up to there has changed; {since} since."
    if comparison := findings.comparison:
        yield from (*comparison.faults, *comparison.notes)
        yield f"the log {'contradicts' if comparison.faults else 'has all that is in'} the receipt."


@click.command()
@click.argument("file", type=EXPORT)
@click.option(
    "--match", metavar="ID", help="Tell this match's story, such as r2-t3. With --pdf, write its audit sheet."
)
@output_options
def replay(file: Path, match: str | None, as_of: int | None, output: Output) -> None:
    """Show the standings of an exported FILE, or one match's story.

    FILE may also be a receipt. Needs no server and no database.
    """
    with reading_with_progress(file) as export_file:
        if receipts.is_receipt(export_file):
            receipt = receipts.checked(export_file)
            if as_of or match not in (None, receipt.claims.match):
                raise click.ClickException("A receipt holds one match at one moment. Leave out --match and --as-of.")
            showing.show_story(receipt.state, receipt.claims.match, output, receipt.story)
            click.echo(one_line(f"{file}: {receipts.signer_unchecked(receipt)}"), err=True)
            return
        replayed = ValidatingReplay(islice(read_export(export_file), as_of), games().rulesets).finished()
    state = replayed.state
    for objection in replayed.objections:
        click.echo(one_line(f"Warning: {objection}"), err=True)
    if as_of and state.head.seq < as_of:
        raise click.ClickException(f"The log ends at entry {state.head.seq}, so there is no entry {as_of}.")
    warn_of_discrepancies(state)
    if match:
        showing.show_story(state, match, output)
    else:
        showing.show_standings(state, output)
