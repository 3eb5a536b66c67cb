"""The `warledger` command. Each subcommand imports what it needs when it runs, so that the others start fast."""

import click

from service.cli import administration, forces, reading, serving, verifying
from service.cli.console import Commands
from service.games.odyssey.cli import catalogue
from service.settings import collect_garbage_rarely


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="warledger")
def main() -> None:
    """Scores tabletop wargame tournaments from an append-only log.

    \b
    WARLEDGER_DATABASE_URL  a SQLAlchemy URL; by default a SQLite file in your data folder
    WARLEDGER_ADMIN_TOKEN   by default made at first start, and shown then
    """
    collect_garbage_rarely()


for command in (
    serving.serve,
    reading.tournaments,
    reading.standings,
    reading.story,
    forces.check_force,
    catalogue.catalog,
    verifying.export,
    verifying.import_,
    verifying.verify,
    verifying.replay,
    administration.rebuild,
    administration.backup,
    administration.restore,
    administration.purge,
    administration.new_admin_token,
    administration.openapi,
):
    main.add_command(command)
