import sys

import click

from service.cli.console import opened


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets in the rest of the network.")
@click.option("--port", type=click.IntRange(1, 65535), default=8350, show_default=True)
@click.option("--workers", type=click.IntRange(1, 64), default=2, show_default=True)
@click.option("--demo", is_flag=True, help="Play a demo tournament first, if the database holds none.")
def serve(host: str, port: int, workers: int, demo: bool) -> None:
    """Migrate the database, then serve the API."""
    from service import server
    from service.app import create_app
    from service.commands import tokens, upkeep
    from service.demo.tournament import DEMO, add_demo

    try:
        server.check_address(host, port)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {server.authority(host, port)}: {error.strerror}. "
            "Stop what is using it, or choose another --port or --host."
        ) from None
    service = opened(create=True)
    if demo and not add_demo(service) and DEMO not in upkeep.tournament_ids(service):
        click.echo("The database holds tournaments already, so no demo was added.")
    url = f"http://{server.authority('127.0.0.1' if host == '0.0.0.0' else host, port)}"

    click.echo(f"Warledger is starting at {url}; Ctrl+C stops it.")
    click.echo(f"  Database:        {service.database.location}")
    click.echo(f"  API reference:   {url}/docs")
    if demo and DEMO in upkeep.tournament_ids(service):
        click.echo(f"  Demo standings:  {url}/api/v1/tournaments/{DEMO}/standings.pdf")
    if service.admin_token:
        click.echo("  Admin token:     the value of WARLEDGER_ADMIN_TOKEN")
    elif token := tokens.new_admin_token(service, only_if_missing=True):
        click.echo(f"  Admin token:     {token}   (keep it: it is shown only this once)")
    else:
        click.echo(f"  Admin token:     as shown at first start. If it is lost: {sys.argv[0]} new-admin-token")
    click.echo("To sign in, press Authorize in the API reference, or send 'Authorization: Bearer TOKEN'.")

    service.database.close()
    server.serve(create_app(service), host, port, workers)
