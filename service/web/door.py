"""The organiser's side of players' phones: the code at the door, and each player's card."""

from flask import Response, request
from flask.typing import ResponseReturnValue

from reports.cards import render_poster
from service.commands import cards, lookups, tokens
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.http.addresses import sign_in_link, url_for_phones
from service.http.calls import Call
from service.http.queries import Paperwork
from service.presenters.cards import poster_sheet
from service.web import forms
from service.web.pages import CONSOLE, Pages, go_to, render
from service.web.phones import why_no_sign_up

pages = Pages("door")


@pages.form(f"{CONSOLE}/players/sign-up/code", Role.ORGANISER)
def manage(call: Call, tournament: str) -> ResponseReturnValue:
    live = cards.live_invitations(call.service, call.caller, tournament)
    if "close" in request.form:
        tokens.revoke(call.service, call.caller, tournament, *live)
        return go_to("door.manage", tournament=tournament, done="door_closed")
    if forms.posted():
        cards.open_door(call.service, call.caller, tournament)
        return go_to("door.manage", tournament=tournament)
    token = next(filter(None, live.values()), None)
    with call.service.reading(call.caller, tournament) as state:
        return render(
            "console/door.html",
            state,
            link=token and sign_in_link(token),
            is_open=bool(live),
            closed=why_no_sign_up(state.tournament),
            phones=url_for_phones(),
        )


@pages.page(f"{CONSOLE}/players/sign-up/poster.pdf", Role.ORGANISER)
def poster(call: Call, tournament: str) -> ResponseReturnValue:
    token = next(filter(None, cards.live_invitations(call.service, call.caller, tournament).values()), None)
    if token is None:
        raise NotFound("sign_up_closed", "Sign-up is not open, so there is no code to print. Open it first.")
    with call.service.reading(call.caller, tournament) as state:
        sheet = poster_sheet(state.tournament, sign_in_link(token))
    return Response(render_poster(sheet, forms.load(Paperwork, request.args)["paper"]), mimetype="application/pdf")


@pages.form(f"{CONSOLE}/players/<id:player>/card", Role.ORGANISER)
def card(call: Call, tournament: str, player: str) -> ResponseReturnValue:
    """The form names the tokens that it ends, so sending it twice does not end the new card too."""
    service, caller = call.service, call.caller
    if forms.posted():
        tokens.revoke(service, caller, tournament, *request.form.getlist("revoke"))
        return go_to("door.card", tournament=tournament, player=player, done="new_card")
    with service.reading(caller, tournament) as state:
        entrant = lookups.player_of(state, player)
    token = cards.cards_for(service, caller, tournament, {player: entrant.label})[player]
    theirs = [each for each in tokens.issued(service, caller, tournament) if each.player == player]
    return render(
        "console/card.html", state, entrant=entrant, link=sign_in_link(token), held=theirs, phones=url_for_phones()
    )
