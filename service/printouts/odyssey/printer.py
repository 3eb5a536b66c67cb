from service.printouts.odyssey.audit import rosters, with_evidence
from service.printouts.odyssey.spreadsheet import standings_table
from service.printouts.odyssey.standings import standings_sheet
from service.printouts.printer import Printer

PRINTER = Printer(standings_sheet, standings_table, rosters, with_evidence)
