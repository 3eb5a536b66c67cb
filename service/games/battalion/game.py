from service.game import Game
from service.games.battalion.presenters import PRESENTER
from service.games.battalion.rules.ruleset import BATTALION
from service.games.battalion.web.pages import PAGES

GAME = Game.scored_by(BATTALION, presenter=PRESENTER, pages=PAGES)
