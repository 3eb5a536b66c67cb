"""Forgetting a player, after showing what will change and what is out of reach."""

from flask import request
from flask.typing import ResponseReturnValue

from service.commands import forgetting
from service.commands.comparing import forgettings
from service.domain.mentions import FORGOTTEN
from service.domain.roles import Role
from service.domain.words import spelling
from service.http.calls import Call
from service.web import forms
from service.web.pages import CONSOLE, Pages, render

pages = Pages("forgetting")


@pages.form(f"{CONSOLE}/players/<id:player>/forget", Role.ADMIN)
def forget(call: Call, tournament: str, player: str) -> ResponseReturnValue:
    errors: forms.Errors = {}
    with call.service.reading(call.caller, tournament) as state:
        person = forgetting.player_in(state, player)
    is_forgotten = person.name == FORGOTTEN and any(each.player == player for each in forgettings(state).values())
    plan = None
    with forms.collecting(errors):
        if forms.posted() and (is_forgotten or spelling(request.form.get("name", "")) == spelling(person.name)):
            done = forgetting.forget(call.service, call.caller, tournament, player)
            with call.service.reading(call.caller, tournament) as state:
                return render("console/forgotten.html", state, person=forgetting.player_in(state, player), done=done)
        if is_forgotten:
            return render("console/forgotten.html", state, person=person, done=None)
        if forms.posted():
            errors["name"] = "That is not this player's name, so nothing was changed."
        if state.tournament.final:
            plan = forgetting.plan(call.service, call.caller, tournament, player)
    redaction = plan and plan.redaction
    return render("console/forget.html", state, person=person, redaction=redaction, alias=FORGOTTEN, errors=errors)
