"""What players see of a tournament of any game."""

from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.api.operations import ANYONE
from service.commands import lookups
from service.presenters.sheets import match_report
from service.projections.state import Ledger
from service.web.pages import MATCH, TOURNAMENT, Pages, render, render_standings
from service.web.registry import LOOKS

pages = Pages("public")


@pages.live(TOURNAMENT, ANYONE)
def front(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return LOOKS[ledger.ruleset.id].front(call, ledger)


@pages.live(f"{TOURNAMENT}/standings", ANYONE)
def standings(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return render_standings(ledger)


@pages.live(f"{TOURNAMENT}/players/<id:player>", ANYONE)
def results(call: Call, ledger: Ledger, player: str) -> ResponseReturnValue:
    lookups.player_of(ledger, player)
    return LOOKS[ledger.ruleset.id].player(call, ledger, player)


@pages.live(MATCH, ANYONE)
def report(call: Call, ledger: Ledger, match: str) -> ResponseReturnValue:
    lookups.match_of(ledger, match)
    return render("public/report.html", ledger, sheet=match_report(ledger, match), match=match)
