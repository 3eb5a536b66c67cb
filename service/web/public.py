"""What players see of a tournament of any game."""

from service.commands import lookups
from service.http.calls import ANYONE, Call, presenter_of
from service.presenters.sheets import match_report
from service.projections.state import TournamentState
from service.web.game_pages import pages_of
from service.web.pages import MATCH, TOURNAMENT, Page, Pages, render, render_standings

pages = Pages("public")


@pages.live(TOURNAMENT, ANYONE)
def front(call: Call, state: TournamentState) -> Page:
    return pages_of(state.ruleset).front(call, state)


@pages.live(f"{TOURNAMENT}/standings", ANYONE)
def standings(call: Call, state: TournamentState) -> Page:
    return render_standings(state)


@pages.live(f"{TOURNAMENT}/players/<id:player>", ANYONE)
def results(call: Call, state: TournamentState, player: str) -> Page:
    lookups.player_of(state, player)
    return pages_of(state.ruleset).player(call, state, player)


@pages.live(MATCH, ANYONE)
def report(call: Call, state: TournamentState, match: str) -> Page:
    lookups.match_of(state, match)
    return render("public/report.html", state, sheet=match_report(presenter_of(state), state, match), match=match)
