from pathlib import Path

import click

from reports.sheet import Paper
from service.app import create_app
from service.cli.console import chosen_tournament, games, opened
from service.cli.escaping import one_line
from service.cli.options import paper_option
from service.cli.site_folder import write_site
from service.commands.access import ADMIN
from service.domain.words import counted
from service.presenters.summary import summary_of
from service.publishing.site import build_site
from service.settings import Settings


@click.command()
@click.argument("tournament", required=False)
@click.option(
    "-o", "--output", required=True, type=click.Path(file_okay=False, path_type=Path), help="The site's folder."
)
@paper_option
def publish(tournament: str | None, output: Path, paper: Paper) -> None:
    """Write a tournament's public pages as static files.

    They open from index.html, in the folder or on any web host. A site that was published there before is replaced,
    and other files are left alone.
    """
    service = opened()
    with service.reading(ADMIN, chosen_tournament(service, tournament)) as state:
        files = build_site(create_app(service, games(), Settings()), state, paper)
    write_site(output, files)
    front = output / "index.html"
    click.echo(one_line(f"Wrote {counted(len(files), 'file')}, as of log entry {state.head.seq}. Open {front}."))
    if state.tournament.private:
        click.echo("This tournament is private, but whoever gets these files can read them.", err=True)


@click.command()
@click.argument("tournament", required=False)
@click.option("--top", type=click.IntRange(min=1), metavar="RANK", help="Only the players down to this rank.")
def summary(tournament: str | None, top: int | None) -> None:
    """Print the standings as plain text, to paste into a forum or chat."""
    service = opened()
    with service.reading(ADMIN, chosen_tournament(service, tournament)) as state:
        click.echo(summary_of(games().presenters[state.ruleset.id].standings(state), top).encode(), nl=False)
