from service.game import Game
from service.games.odyssey.api import catalogue, forces, formats, rounds, scoring
from service.games.odyssey.cli.catalogue import catalog
from service.games.odyssey.cli.forces import FORCE_CHECK
from service.games.odyssey.demo.club import CLUB_NIGHT, SIGN_UP
from service.games.odyssey.demo.tournament import OPEN
from service.games.odyssey.presenters.audit import rosters, with_evidence
from service.games.odyssey.presenters.entrants import with_verdicts
from service.games.odyssey.presenters.notices import OdysseyAnnouncer
from service.games.odyssey.presenters.results import headline, score_tables
from service.games.odyssey.presenters.spreadsheet import standings_table
from service.games.odyssey.presenters.standings import standings_sheet
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.web.pages import PAGES
from service.presenters.presenter import Presenter

PRESENTER = Presenter(
    standings_sheet, standings_table, rosters, with_evidence, OdysseyAnnouncer(), score_tables, with_verdicts, headline
)
GAME = Game.scored_by(
    ODYSSEY,
    presenter=PRESENTER,
    pages=PAGES,
    routes=(scoring.routes, formats.routes, forces.routes, catalogue.routes, rounds.routes),
    commands=(catalog,),
    force_check=FORCE_CHECK,
    demos=(OPEN, CLUB_NIGHT, SIGN_UP),
)
