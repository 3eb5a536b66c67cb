"""`serve --demo`."""

from collections.abc import Sequence

import click

from service.commands import maintenance
from service.commands.demos import Demo
from service.commands.service import Service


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
