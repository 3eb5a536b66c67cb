"""The `warledger` command: the command line, given the games."""

import gc

from service.settings import collect_garbage_rarely

collect_garbage_rarely()  # before the other imports, or the collector would take a third of their time

from service import games  # noqa: E402
from service.cli import command_line  # noqa: E402

main = command_line(games.installed())
gc.freeze()  # all this lives until the exit, and need not be searched for garbage even then
