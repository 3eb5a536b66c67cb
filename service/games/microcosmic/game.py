from service.game import Game
from service.games.microcosmic.api import routes
from service.games.microcosmic.presenters.presenter import PRESENTER
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.web.pages import PAGES

GAME = Game.scored_by(MICROCOSMIC, presenter=PRESENTER, pages=PAGES, routes=(routes,))
