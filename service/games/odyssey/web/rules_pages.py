"""The event's rules: for players to read, and for the organiser to change."""

from service.domain.roles import Role
from service.games.odyssey.presenters.format import format_sheet
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web.scenario_form import editable
from service.http.calls import ANYONE, Call
from service.web.offering import offers
from service.web.pages import CONSOLE, TOURNAMENT, Page, Pages, render

pages = Pages("rules", ODYSSEY)


@pages.live(f"{TOURNAMENT}/rules", ANYONE)
def public(call: Call, state: OdysseyState) -> Page:
    return render("odyssey/rules.html", state, sheet=format_sheet(state))


@pages.live(f"{CONSOLE}/rules", Role.JUDGE)
def console(call: Call, state: OdysseyState) -> Page:
    return render(
        "odyssey/rules_console.html",
        state,
        sheet=format_sheet(state),
        offers=offers(call, state),
        editable=editable(state.tournament),
    )
