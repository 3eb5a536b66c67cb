from pathlib import Path

import click

from service.cli.console import chosen_tournament, opened, progress, rebuilt
from service.rules.words import counted


@click.command()
@click.argument("tournament", required=False)
def rebuild(tournament: str | None) -> None:
    """Recreate every projection from the log.

    Safe while the service is running.
    """
    from service.commands import upkeep

    service = opened(refresh=False)
    names = [chosen_tournament(service, tournament)] if tournament else upkeep.tournament_ids(service)
    ledgers = (rebuilt(service, name) for name in names)
    heads = [ledger.head for ledger in ledgers if ledger]
    for head in heads:
        click.echo(f"{head.tournament}: rebuilt from {counted(head.seq, 'entry', 'entries')}.")
    if not names:
        click.echo("There is no tournament to rebuild.")
    if len(heads) < len(names):
        raise SystemExit(1)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the whole database into a new FILE.

    Safe while the service is running. It has every tournament, the tokens' hashes and the catalogue.
    """
    from service.commands import backups

    tournaments = backups.back_up(opened(refresh=False), file, progress)
    click.echo(f"Wrote {file}, with {counted(tournaments, 'tournament')}.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Load a backup into a database that holds no tournament, and verify it."""
    from service.commands import backups, upkeep, verifying

    service = opened(create=True)
    tournaments = backups.restore(service, file, progress)
    for tournament in upkeep.outdated(service):
        rebuilt(service, tournament)
    for tournament in upkeep.tournament_ids(service):  # a damaged one must not keep the others from coming back
        for fault in verifying.verify_stored(service, tournament, progress=progress).faults:
            click.echo(f"Warning, in '{tournament}': {fault}", err=True)
    click.echo(f"Restored {counted(tournaments, 'tournament')} into {service.database.location}.")


@click.command()
@click.argument("tournament")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def purge(tournament: str, yes: bool) -> None:
    """Delete a tournament for good, with its log and its tokens."""
    from service.commands import upkeep
    from service.commands.access import ADMIN

    service = opened(refresh=False)
    entries = counted(service.head(chosen_tournament(service, tournament)).seq, "entry", "entries")
    if not yes:
        click.confirm(f"Delete '{tournament}' and its {entries} for good?", abort=True)
    upkeep.purge(service, ADMIN, tournament)
    click.echo(f"Purged '{tournament}'.")


@click.command()
def new_admin_token() -> None:
    """Make a new admin token, and end the old one."""
    from service.commands import tokens

    service = opened(create=True)
    if service.admin_token:
        raise click.ClickException(
            "WARLEDGER_ADMIN_TOKEN is set, and it is the admin token. Change it, or unset it first."
        )
    click.echo(tokens.new_admin_token(service))


@click.command()
def openapi() -> None:
    """Print the API's OpenAPI document."""
    from service.app import describe_api

    click.echo(describe_api().encode(), nl=False)
