from service.game import Game
from service.games.cav.api import routes
from service.games.cav.cli import FORCE_CHECK
from service.games.cav.rules import ID, NAME, SUMMARY

GAME = Game(id=ID, name=NAME, summary=SUMMARY, routes=(routes,), force_check=FORCE_CHECK)
