from service.games.microcosmic.presenters.game import exhibits
from service.games.microcosmic.presenters.standings import standings_sheet
from service.presenters.presenter import Printer
from service.presenters.series import series_spreadsheet

PRINTER = Printer(standings_sheet, series_spreadsheet, exhibits)
