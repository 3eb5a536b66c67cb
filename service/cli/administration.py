from pathlib import Path

import click

from service.app import describe_api
from service.cli.console import chosen_tournament, games, opened, progress, rebuilt
from service.cli.escaping import one_line
from service.cli.outputs import OutputPath, cleaning_up_if_stopped, written_whole
from service.commands import backups, forgetting, maintenance, tokens, verifying
from service.commands.access import ADMIN
from service.domain.words import counted, listed
from service.events.sqlite import Sqlite


@click.command()
@click.argument("tournament", required=False)
def rebuild(tournament: str | None) -> None:
    """Recreate every projection from the log.

    Safe while the service is running.
    """
    service = opened(refresh=False)
    names = [chosen_tournament(service, tournament)] if tournament else maintenance.tournament_ids(service)
    states = (rebuilt(service, name) for name in names)
    heads = [state.head for state in states if state]
    for head in heads:
        click.echo(f"{head.tournament}: rebuilt from {counted(head.seq, 'entry', 'entries')}.")
    if not names:
        click.echo("There is no tournament to rebuild.")
    if len(heads) < len(names):
        raise SystemExit(1)


@click.command()
@click.argument("file", type=OutputPath())
def backup(file: Path) -> None:
    """Copy the whole database into a new FILE.

    Safe while the service is running. It has every tournament, the tokens' hashes and the catalogue. Keep it secret:
    it also has the service's keys and the webhooks' secrets.
    """
    if file.exists():
        raise click.ClickException(f"{file} exists, and a backup never overwrites. Choose another name.")
    Sqlite(file).check_sound()  # another database's -wal file would be applied to it
    with written_whole(file) as unfinished:
        tournaments = backups.back_up(opened(refresh=False), unfinished, progress)
    click.echo(f"Wrote {file}, with {counted(tournaments, 'tournament')}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--even-if-damaged", is_flag=True, help="Restore it although a log in it is damaged, to save the others.")
def restore(file: Path, even_if_damaged: bool) -> None:
    """Verify a backup, and load it into a database that holds no tournament.

    FILE may also be a database that crashed, with its -wal file beside it.
    """
    with cleaning_up_if_stopped(), backups.opened_backup(file, games().rulesets) as source:
        damaged = []
        for tournament in maintenance.tournament_ids(source):
            findings = verifying.verify_stored(source, tournament, progress=progress)
            damaged += [f"'{tournament}'"] * findings.is_damaged
            for fault in findings.faults:
                click.echo(f"Warning, in '{tournament}': {one_line(fault)}", err=True)
        if damaged and not even_if_damaged:
            raise click.ClickException(
                f"The log of {listed(damaged)} is damaged, so nothing was restored. Try another backup, or add "
                "--even-if-damaged."
            )
        service = opened(create=True)
        tournaments = backups.restore(service, source, progress)
    for tournament in maintenance.outdated(service):
        rebuilt(service, tournament)
    click.echo(f"Restored {counted(tournaments, 'tournament')} into {service.database.location}.")


@click.command()
@click.argument("tournament")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def purge(tournament: str, yes: bool) -> None:
    """Delete a tournament for good, with its log and its tokens."""
    service = opened(refresh=False)
    entries = counted(service.head(chosen_tournament(service, tournament)).seq, "entry", "entries")
    if not yes:
        click.confirm(f"Delete '{tournament}' and its {entries} for good?", abort=True)
    is_erased = maintenance.purge(service, ADMIN, tournament)
    click.echo(f"Purged '{tournament}'.")
    if not is_erased:
        click.echo(maintenance.TRACES_REMAIN, err=True)


@click.command()
@click.argument("tournament")
@click.argument("player")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def forget(tournament: str, player: str, yes: bool) -> None:
    """Replace a player's names throughout a final tournament, for good.

    PLAYER is their id. Every score stays. Backups, exports and receipts are out of reach, and the hashes on sheets
    printed so far will no longer match.
    """
    service = opened()
    tournament = chosen_tournament(service, tournament)
    if not yes and (texts := forgetting.plan(service, ADMIN, tournament, player).redaction.texts):
        for was, now in texts.items():
            click.echo(one_line(f"“{was}” becomes “{now}”"))
        click.confirm("Replace these for good?", abort=True)
    done = forgetting.forget(service, ADMIN, tournament, player)
    entries = counted(len({seq for each in done.replaced for seq in each.seqs}), "entry", "entries")
    outcome = f"Forgot '{player}', in {entries}" if done.replaced else f"'{player}' was forgotten already"
    click.echo(f"{outcome}. The log ends in {done.head}.")
    if done.traces_remain:
        click.echo(forgetting.TRACES_REMAIN, err=True)


@click.command()
def new_admin_token() -> None:
    """Make a new admin token, and end the old one."""
    service = opened(create=True)
    if service.admin_token:
        raise click.ClickException(
            "WARLEDGER_ADMIN_TOKEN is set, and it is the admin token. Change it, or unset it first."
        )
    click.echo(tokens.new_admin_token(service))


@click.command()
def openapi() -> None:
    """Print the API's OpenAPI document."""
    click.echo(describe_api(games()).encode(), nl=False)
