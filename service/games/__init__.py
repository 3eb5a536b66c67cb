"""The one list of games. Each is a folder here, whose `game.py` has its `GAME`. The first is the default."""

from functools import cache
from importlib import import_module

from service.game import Games

_FOLDERS = (
    "odyssey",
    "microcosmic",
    "battalion",
    "cav",
)


@cache
def installed() -> Games:
    return Games(*(import_module(f"{__name__}.{folder}.game").GAME for folder in _FOLDERS))
