"""The front page, and signing in and out."""

import re
from dataclasses import replace
from io import BytesIO

from flask import abort, redirect, request, url_for
from marshmallow import ValidationError

from service.commands import importing, setting_up, tokens
from service.commands.access import Caller
from service.commands.importing import MAX_IMPORT_BYTES
from service.commands.service import Service
from service.domain.refusals import NotSignedIn
from service.domain.roles import Role
from service.domain.words import normalised, spelling
from service.http import cookies, throttles
from service.http.bodies import takes_up_to
from service.http.calls import ANYONE, Call
from service.http.cookies import SignedIn
from service.http.event_schemas import creation_schema
from service.web import forms, once
from service.web.game_pages import pages_of
from service.web.pages import Page, Pages, go_to, render

pages = Pages("home")

FIRST_PAGES = {Role.PLAYER: "phones.own_page", Role.INVITATION: "phones.sign_up", Role.READER: "public.front"}
# A player has no token to type in place of one of these.
ENDED_CODES: dict[Role | None, str] = {
    Role.INVITATION: "Sign-up by this code has closed. Ask at the desk.",
    Role.PLAYER: "This card or link has been replaced. Ask at the desk for your new card.",
}


@pages.page("/", ANYONE)
def front(call: Call) -> Page:
    return render("home.html", listings=call.service.listings(call.caller))


@pages.form("/new", Role.ADMIN)
@once.addressed
def create(call: Call) -> Page:
    """A name that is taken is asked about first, since it is most often this same tournament, from another tab."""
    rulesets = call.service.rulesets
    game = rulesets.get(request.args.get("ruleset", rulesets.default.id)) or abort(404)
    name, namesakes = "", []
    if forms.posted():
        with forms.collecting():
            new = forms.load(creation_schema(game), request.form, ruleset=game.id)
            name = new.creation.name
            chosen = _readable_id(name)
            namesakes = [each for each in call.service.listings(call.caller) if spelling(each.name) == spelling(name)]
            if any(each.id == chosen for each in namesakes):
                return go_to("console.players", tournament=chosen, done="created_before")
            if not namesakes or request.form.get("another") == spelling(name):
                made = setting_up.create_tournament(call.service, call.caller, replace(new, id=chosen))
                return go_to("console.players", tournament=chosen, done=None if made.is_new else "created_before")
    inputs = pages_of(game).creation_inputs
    return render("new.html", game=game, inputs=inputs, namesakes=namesakes, spelled=spelling(name))


def _readable_id(name: str) -> str:
    """It is in the address that players type."""
    words = re.findall(r"[a-z0-9]+", normalised("NFKD", name).encode("ascii", "ignore").decode().lower())
    return "-".join([*(word[:12] for word in words[:2]), once.key(spelling(name))[:4]])


@pages.form("/restore", Role.ADMIN)
@takes_up_to(MAX_IMPORT_BYTES)
def restore(call: Call) -> Page:
    if forms.posted():
        with forms.collecting("file"):
            if not (file := request.files.get("file")):
                raise ValidationError({"file": ["Choose the file that was downloaded."]})
            imported = importing.import_log(call.service, call.caller, BytesIO(file.read()))
            done = "restored" if imported.appended else "stored_already"
            return go_to("console.overview", tournament=imported.id, done=done)
    return render("restore.html")


@pages.form("/sign-in", ANYONE)
def sign_in(call: Call) -> Page:
    if not forms.posted():
        return render("sign_in.html")
    typed = request.form.get("token", "").strip()
    typed = typed.partition("/sign-in#")[2] or typed  # a whole link will do
    try:
        token = tokens.redeem(call.service, typed)
        caller = throttles.identify(call.service, token)
    except NotSignedIn as refusal:
        ended = ENDED_CODES.get(tokens.role_once_held(call.service, typed))
        return render("ended_code.html" if ended else "sign_in.html", errors={"token": ended or refusal.detail})
    wanted = request.form.get("next", "")
    response = redirect(
        wanted if re.fullmatch(r"/(?!/)[\w./-]*", wanted, re.ASCII) else _first_page(call.service, caller), 303
    )
    cookies.remember(response, SignedIn(caller, token))
    return response


def _first_page(service: Service, caller: Caller) -> str:
    tournament = caller.tournament
    if tournament is None:
        return url_for("home.front")
    if caller.holds(Role.JUDGE, tournament):
        return url_for("console.overview", tournament=tournament)
    if caller.actor and (endpoint := FIRST_PAGES.get(caller.actor.role)):
        return url_for(endpoint, tournament=tournament)
    game = pages_of(service.look_up_head(caller, tournament).ruleset)
    return url_for("scoring.board" if caller.match else game.scorers_page, tournament=tournament, match=caller.match)


@pages.page("/sign-out", ANYONE, ("POST",))
def sign_out(call: Call) -> Page:
    """A player's own sign-in stays, since only the desk could give it back. Their page ends that."""
    response = go_to("home.front")
    cookies.forget(response, cookies.STAFF, cookies.TABLE, cookies.INVITATION, cookies.READER)
    return response
