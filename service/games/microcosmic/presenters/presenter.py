from service.games.microcosmic.presenters.game import exhibits
from service.games.microcosmic.presenters.standings import standings_sheet
from service.presenters.presenter import Presenter
from service.presenters.series import series_spreadsheet

PRESENTER = Presenter(standings_sheet, series_spreadsheet, exhibits)
