"""The `warledger` command: the command line, given the games."""

from service import games
from service.cli import command_line

main = command_line(games.installed())
