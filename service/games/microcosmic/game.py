from service.game import Game
from service.games.microcosmic.api import routes
from service.games.microcosmic.demo import DEMO
from service.games.microcosmic.presenters.game import exhibits
from service.games.microcosmic.presenters.standings import standings_sheet
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.web.pages import PAGES
from service.presenters.presenter import Presenter
from service.presenters.series import series_spreadsheet

PRESENTER = Presenter(standings_sheet, series_spreadsheet, exhibits)
GAME = Game.scored_by(MICROCOSMIC, presenter=PRESENTER, pages=PAGES, routes=(routes,), demos=(DEMO,))
