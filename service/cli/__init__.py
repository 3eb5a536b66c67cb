"""The commands that serve every game."""

import click

from service.cli import administration, publishing, reading, serving, verifying
from service.cli.console import Commands
from service.cli.forces import check_force_command
from service.game import Games
from service.settings import collect_garbage_rarely

COMMANDS = (
    serving.serve,
    reading.tournaments,
    reading.standings,
    reading.story,
    publishing.publish,
    publishing.summary,
    verifying.export,
    verifying.import_,
    verifying.verify,
    verifying.replay,
    administration.rebuild,
    administration.backup,
    administration.restore,
    administration.purge,
    administration.forget,
    administration.new_admin_token,
    administration.openapi,
)


def command_line(games: Games) -> click.Group:
    @click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "obj": games})
    @click.version_option(package_name="warledger")
    def main() -> None:
        """Scores tabletop wargame tournaments from an append-only log.

        \b
        WARLEDGER_DATABASE_URL  a SQLAlchemy URL; by default a SQLite file in your data folder
        WARLEDGER_ADMIN_TOKEN   by default made at first start, and shown then
        """
        collect_garbage_rarely()

    for command in (*COMMANDS, check_force_command(games), *(each for game in games.all for each in game.commands)):
        main.add_command(command)
    return main
