import click

from service.cli.console import chosen_tournament, opened, rebuilt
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
