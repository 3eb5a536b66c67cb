from service.printouts.microcosmic.game import exhibits
from service.printouts.microcosmic.standings import standings_sheet
from service.printouts.printer import Printer
from service.printouts.series import series_spreadsheet

PRINTER = Printer(standings_sheet, series_spreadsheet, exhibits)
