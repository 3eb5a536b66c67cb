"""A player's own page, and what they do from it that concerns no one match."""

from service.commands import lookups
from service.domain.refusals import ignoring
from service.domain.roles import Role
from service.games.odyssey.commands import forces
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.cancelling import restorable
from service.games.odyssey.rules.tournament.check_in import PlayerCheckedIn
from service.games.odyssey.rules.tournament.entrants import PlayerStatus
from service.games.odyssey.rules.tournament.players import PlayerDropped
from service.games.odyssey.rules.tournament.results import open_matches_of
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web.lists import hand_in, list_page, post_own
from service.games.odyssey.web.rounds import round_page
from service.http import throttles
from service.http.calls import Call
from service.web import forms
from service.web.pages import OWN, Page, Pages, go_to, render

pages = Pages("own", ODYSSEY)


def overview(call: Call, state: OdysseyState, player: str) -> Page:
    """From results alone, so that a hall of phones shares one snapshot."""
    return render(
        "odyssey/own/page.html",
        state,
        entrant=state.tournament.players[player],
        row=next((row for row in state.standings().rows if row.player == player), None),
        round=round_page(state, call.service.now()),
        cancelled=[each.round for each in restorable(state.tournament).values()],
    )


@pages.form(f"{OWN}/list", Role.PLAYER)
def own_list(call: Call) -> Page:
    if forms.posted() and hand_in(call, call.player, throttles.in_turn(call.caller, call.tournament)):
        return go_to("own.own_list", done="list")
    with call.reading_as(ODYSSEY) as state:
        closed = forces.why_not_hand_in(state, call.player)
        return list_page("odyssey/own/list.html", call, state, call.player, closed=closed)


@pages.page(f"{OWN}/check-in", Role.PLAYER, ("POST",))
def check_in(call: Call) -> Page:
    with ignoring("already_checked_in"):  # by a second tap, or by the desk
        post_own(call, PlayerCheckedIn(call.player))
    return go_to("phones.own_page")


@pages.form(f"{OWN}/drop", Role.PLAYER)
def drop(call: Call) -> Page:
    if forms.posted():
        with ignoring("not_active"):
            post_own(call, PlayerDropped(call.player))
    with call.reading_as(ODYSSEY) as state:
        if state.tournament.final or lookups.player_of(state, call.player).status is not PlayerStatus.ACTIVE:
            return go_to("phones.own_page")
        open_matches = open_matches_of(state.tournament, state.results(), call.player)
        return render("odyssey/own/drop.html", state, open_matches=open_matches)
