import sys
from collections.abc import Sequence
from functools import partial

import click

from service import server
from service.app import create_app
from service.cli.console import games, opened
from service.commands import maintenance, tokens
from service.commands.demos import Demo
from service.commands.service import Service
from service.http.monitoring import log_to_stderr
from service.server import listening
from service.server.metrics import metrics_shared_between_workers
from service.settings import Settings
from service.webhooks.sender import Sender


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets in the rest of the network.")
@click.option("--port", type=click.IntRange(1, 65535), default=8350, show_default=True)
@click.option("--workers", type=click.IntRange(1, 64), default=2, show_default=True)
@click.option("--demo", is_flag=True, help="Play the demo tournaments first, if the database holds no tournament.")
def serve(host: str, port: int, workers: int, demo: bool) -> None:
    """Migrate the database, then serve the pages and the API."""
    try:
        listening.check_address(host, port)
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {listening.authority(host, port)}: {error.strerror}. "
            "Stop what is using it, or choose another --port or --host."
        ) from None
    service = opened(create=True)
    if drawback := service.database.drawback():
        click.echo(f"Warning: {drawback}. Backup and restore move the service there.", err=True)
    demo_links = add_demos(service, games().demos) if demo else {}
    url = f"http://{listening.authority({'0.0.0.0': '127.0.0.1', '::': '::1'}.get(host, host), port)}"
    settings = Settings.from_environment()

    click.echo(f"Warledger is starting at {url}; Ctrl+C stops it.")
    lines = _signing_in(service, url) | {label: url + path for label, path in demo_links.items()}
    network_urls = partial(listening.network_urls, host, port)
    lines["Phones"] = _phones(host, [settings.public_url] if settings.public_url else network_urls())
    lines |= {"API reference": f"{url}/docs", "Database": service.database.location}
    for label, text in lines.items():
        click.echo(f"  {label + ':':<17}{text}")

    service.database.close()
    log_to_stderr(settings.log_level, settings.admin_token)
    with metrics_shared_between_workers():
        app = create_app(service, games(), settings, network_urls)
        server.serve(app, host, port, workers, Sender(service, games().announcers).running)


def _signing_in(service: Service, url: str) -> dict[str, str]:
    if service.admin_token:  # as on a server, whose output is logged: print nothing secret
        return {"Sign in": f"{url}/sign-in, with the value of WARLEDGER_ADMIN_TOKEN"}
    token = tokens.new_admin_token(service, only_if_missing=True)
    return {
        "Sign in": f"{url}/sign-in#{tokens.new_sign_in_code(service)}   (works once)",
        "Admin token": f"{token}   (for tools; shown only this once)"
        if token
        else f"as shown at the first start. If it is lost: {sys.argv[0]} new-admin-token",
    }


def _phones(host: str, urls: list[str]) -> str:
    if urls:
        return f"on the same network, at {' or '.join(urls)}"
    if host in ("0.0.0.0", "::"):
        return "this machine is on no network yet. Join the venue's wifi, or start a hotspot."
    return 'cannot reach it. To let them, add --host 0.0.0.0 (make run ARGS="--host 0.0.0.0").'


def add_demos(service: Service, demos: Sequence[Demo]) -> dict[str, str]:
    """Plays them if the database holds no tournament. Returns the links of those that it then holds."""
    if not maintenance.tournament_ids(service):
        for demo in reversed(demos):  # the front page has the newest first
            demo.add_to(service)
    stored = maintenance.tournament_ids(service)
    links = {label: path for demo in demos if demo.id in stored for label, path in demo.links.items()}
    if not links:
        click.echo("The database holds tournaments already, so no demo was added.")
    return links
