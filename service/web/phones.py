"""How a phone becomes a player's own, in a tournament of any game."""

from dataclasses import replace
from secrets import token_hex

from flask import g, make_response, request

from service.commands import invitations, lookups, tokens
from service.commands.invitations import NewSignUp
from service.commands.token_store import hash_of
from service.domain.refusals import refusal_of
from service.domain.roles import Role
from service.domain.words import spelling
from service.http import cookies, throttles
from service.http.addresses import sign_in_link
from service.http.calls import Call
from service.projections.state import TournamentState
from service.schemas.derived import request_schema
from service.web import forms
from service.web.game_pages import pages_of
from service.web.pages import OWN, TOURNAMENT, Page, Pages, go_to, render

pages = Pages("phones")


@pages.form(f"{TOURNAMENT}/sign-up", Role.INVITATION)
def sign_up(call: Call) -> Page:
    """One phone is one player's, so whoever scans the code again gets back to their page. If the answer was lost
    on the way, the phone still has its key, and the same name gets the same player."""
    if cookies.signed_in(call.service, call.tournament, Role.PLAYER).caller.player_in(call.tournament):
        return go_to("phones.own_page")
    namesake, key = None, request.cookies.get(cookies.SIGN_UP) or token_hex(16)
    if forms.posted():
        with forms.collecting():
            new = forms.load(request_schema(NewSignUp), request.form, id=None)
            new = replace(new, id=hash_of(repr((key, new))))
            namesake = invitations.namesake_of(*call, new)
            if not namesake or request.form.get("namesake") == spelling(new.name):
                token = throttles.sign_up(*call, new).token
                response = go_to("phones.own_page", done="signed_up")
                cookies.remember(response, cookies.SignedIn(tokens.identify(call.service, token), token))
                cookies.forget(response, cookies.SIGN_UP)
                return response
    event = invitations.tournament_behind(*call)
    clubs = set() if event.private else {player.club for player in event.players.values() if player.club}
    page = render(
        "sign_up.html",
        tournament=event,
        closed=refusal_of(event.require_room_to_sign_up),
        clubs=sorted(clubs),
        namesake=namesake and spelling(namesake),
    )
    cookies.keep(form := make_response(page), cookies.SIGN_UP, key)
    return form


@pages.live(OWN, Role.PLAYER)
def own_page(call: Call, state: TournamentState) -> Page:
    return pages_of(state.ruleset).own_page(call, state, lookups.player_of(state, call.player).id)


@pages.form(f"{OWN}/link", Role.PLAYER)
def own_link(call: Call) -> Page:
    if forms.posted():
        response = go_to("home.front")
        cookies.forget(response, cookies.of_player(call.tournament))
        return response
    return render("own_link.html", call.state(), link=sign_in_link(g.signed_in.token))
