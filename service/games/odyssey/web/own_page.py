"""A player's own page, and what they do from it that concerns no one match."""

from flask.typing import ResponseReturnValue

from service.commands import lookups, posting
from service.commands.posting import Batch
from service.domain.event import AnyEvent
from service.domain.refusals import ignoring
from service.domain.roles import Role
from service.events.entry import Submission
from service.games.odyssey.commands import forces
from service.games.odyssey.presenters.force import submitted_force_sheet
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.cancelling import restorable
from service.games.odyssey.rules.tournament.check_in import PlayerCheckedIn
from service.games.odyssey.rules.tournament.entrants import PlayerStatus
from service.games.odyssey.rules.tournament.players import PlayerDropped
from service.games.odyssey.rules.tournament.results import open_matches_of
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web.lists import given_list, is_to_be_mended, list_choices
from service.games.odyssey.web.rounds import round_page
from service.http import throttles
from service.http.calls import Call
from service.web import forms, uploads
from service.web.pages import OWN, Pages, go_to, render

pages = Pages("own", ODYSSEY)


def overview(call: Call, state: OdysseyState, player: str) -> ResponseReturnValue:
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
def own_list(call: Call, tournament: str) -> ResponseReturnValue:
    errors: forms.Errors = {}
    if forms.posted():
        with forms.collecting(errors, uploads.source()):
            file = given_list()
            with throttles.in_turn(call.caller, tournament):
                stored = forces.submit_list(call.service, call.caller, tournament, call.player, file)
            if not is_to_be_mended(stored):
                return go_to("own.own_list", tournament=tournament, done="list")
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        entrant = lookups.player_of(state, call.player)
        force = forces.force_of(state, call.caller, entrant.id) if entrant.force else None
        return render(
            "odyssey/own/list.html",
            state,
            entrant=entrant,
            sheet=force and submitted_force_sheet(state, entrant.id, force),
            closed=forces.why_not_hand_in(state, call.player),
            errors=errors,
            **list_choices(call),
        )


@pages.page(f"{OWN}/check-in", Role.PLAYER, ("POST",))
def check_in(call: Call, tournament: str) -> ResponseReturnValue:
    with ignoring("already_checked_in"):  # by a second tap, or by the desk
        _post(call, tournament, PlayerCheckedIn(call.player))
    return go_to("phones.own_page", tournament=tournament)


@pages.form(f"{OWN}/drop", Role.PLAYER)
def drop(call: Call, tournament: str) -> ResponseReturnValue:
    if forms.posted():
        with ignoring("not_active"):
            _post(call, tournament, PlayerDropped(call.player))
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        if state.tournament.final or lookups.player_of(state, call.player).status is not PlayerStatus.ACTIVE:
            return go_to("phones.own_page", tournament=tournament)
        open_matches = open_matches_of(state.tournament, state.results(), call.player)
        return render("odyssey/own/drop.html", state, open_matches=open_matches)


def _post(call: Call, tournament: str, event: AnyEvent) -> None:
    posting.post(call.service, call.caller, tournament, None, Batch([Submission(event)]))
