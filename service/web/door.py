"""The organiser's side of players' phones: the code at the door, and each player's card."""

from flask import Response, request

from reports.cards import render_poster
from service.commands import cards, lookups, tokens
from service.domain.refusals import NotFound, refusal_of
from service.domain.roles import Role
from service.http.addresses import sign_in_link, url_for_phones
from service.http.calls import Call
from service.http.queries import Paperwork
from service.presenters.cards import poster_sheet
from service.web import forms
from service.web.pages import CONSOLE, Page, Pages, go_to, render

pages = Pages("door")


@pages.form(f"{CONSOLE}/players/sign-up/code", Role.ORGANISER)
def manage(call: Call) -> Page:
    live = cards.live_invitations(*call)
    if "close" in request.form:
        tokens.revoke(*call, *live)
        return go_to("door.manage", done="door_closed")
    if forms.posted():
        cards.open_door(*call)
        return go_to("door.manage")
    token, state = next(filter(None, live.values()), None), call.state()
    link, closed = token and sign_in_link(token), refusal_of(state.tournament.require_room_to_sign_up)
    return render("console/door.html", state, link=link, is_open=bool(live), closed=closed, phones=url_for_phones())


@pages.page(f"{CONSOLE}/players/sign-up/poster.pdf", Role.ORGANISER)
def poster(call: Call) -> Page:
    token = next(filter(None, cards.live_invitations(*call).values()), None)
    if token is None:
        raise NotFound("sign_up_closed", "Sign-up is not open, so there is no code to print. Open it first.")
    sheet = poster_sheet(call.state().tournament, sign_in_link(token))
    return Response(render_poster(sheet, forms.load(Paperwork, request.args)["paper"]), mimetype="application/pdf")


@pages.form(f"{CONSOLE}/players/<id:player>/card", Role.ORGANISER)
def card(call: Call, player: str) -> Page:
    """The form names the tokens that it ends, so sending it twice does not end the new card too."""
    if forms.posted():
        tokens.revoke(*call, *request.form.getlist("revoke"))
        return go_to("door.card", player=player, done="new_card")
    state = call.state()
    entrant = lookups.player_of(state, player)
    token = cards.cards_for(*call, {player: entrant.label})[player]
    theirs = [each for each in tokens.issued(*call) if each.player == player]
    return render(
        "console/card.html", state, entrant=entrant, link=sign_in_link(token), held=theirs, phones=url_for_phones()
    )
