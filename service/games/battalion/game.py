from service.game import Game
from service.games.battalion.demo import DEMO
from service.games.battalion.presenters.battle import exhibits
from service.games.battalion.presenters.standings import standings
from service.games.battalion.rules.ruleset import BATTALION
from service.games.battalion.web.pages import PAGES
from service.presenters.presenter import Presenter
from service.presenters.series import series_spreadsheet

PRESENTER = Presenter(standings, series_spreadsheet, exhibits)
GAME = Game.scored_by(BATTALION, presenter=PRESENTER, pages=PAGES, demos=(DEMO,))
