import click

from service.cli.console import chosen_tournament, opened
from service.cli.options import output_options
from service.cli.showing import show_standings, show_story
from service.commands.access import ADMIN
from service.game import Output


@click.command()
def tournaments() -> None:
    """List the tournaments in the database."""
    for listing in opened().listings(ADMIN):
        click.echo(f"{listing.id}\t{listing.created_at:%Y-%m-%d}\t{listing.name}")


@click.command()
@click.argument("tournament", required=False)
@output_options
def standings(tournament: str | None, as_of: int | None, output: Output) -> None:
    """Show a tournament's standings, or write them as a PDF.

    TOURNAMENT is its id, and may be left out if the database holds only one.
    """
    service = opened()
    tournament = chosen_tournament(service, tournament)
    with service.reading(ADMIN, tournament) as now, service.reading(ADMIN, tournament, as_of) as state:
        show_standings(state, output, now)


@click.command()
@click.argument("match")
@click.argument("tournament", required=False)
@output_options
def story(match: str, tournament: str | None, as_of: int | None, output: Output) -> None:
    """Tell a match's story step by step, or write its audit sheet.

    MATCH is its id, such as r2-t3 for round 2, table 3.
    """
    service = opened()
    with service.reading(ADMIN, chosen_tournament(service, tournament), as_of) as state:
        show_story(state, match, output)
