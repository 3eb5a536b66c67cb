"""The console of a tournament of any game: its overview, its players and its log."""

from service.commands.consequences import reason_in_words
from service.domain.roles import Role
from service.http.calls import Call
from service.projections.state import TournamentState
from service.projections.story import steps_of
from service.web.game_pages import pages_of
from service.web.offering import offers
from service.web.pages import CONSOLE, Page, Pages, render

pages = Pages("console")


@pages.live(CONSOLE, Role.JUDGE)
def overview(call: Call, state: TournamentState) -> Page:
    return pages_of(state.ruleset).console(call, state)


@pages.live(f"{CONSOLE}/players", Role.JUDGE)
def players(call: Call, state: TournamentState) -> Page:
    return render(pages_of(state.ruleset).template("players"), state, offers=offers(call, state))


@pages.live(f"{CONSOLE}/log", Role.JUDGE)
def log(call: Call, state: TournamentState) -> Page:
    history = [(each, reason_in_words(state, each.entry)) for each in steps_of(state.tournament_stream)][::-1]
    return render(
        "console/log.html", state, history=history, timeline=state.tournament_stream.timeline, head=state.head
    )
