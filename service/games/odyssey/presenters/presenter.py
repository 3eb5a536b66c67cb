from service.games.odyssey.presenters.audit import rosters, with_evidence
from service.games.odyssey.presenters.entrants import with_verdicts
from service.games.odyssey.presenters.notices import OdysseyAnnouncer
from service.games.odyssey.presenters.results import headline, score_tables
from service.games.odyssey.presenters.spreadsheet import standings_table
from service.games.odyssey.presenters.standings import standings_sheet
from service.presenters.presenter import Presenter

PRESENTER = Presenter(
    standings_sheet, standings_table, rosters, with_evidence, OdysseyAnnouncer(), score_tables, with_verdicts, headline
)
