"""The `warledger` command: the command line, given the games."""

import gc

gc.disable()  # what is imported lives until the exit, and searching it for garbage would add half to the start

from service import games  # noqa: E402
from service.cli import command_line  # noqa: E402

main = command_line(games.installed())
gc.freeze()
gc.enable()
