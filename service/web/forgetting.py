"""Forgetting a player, after showing what will change and what is out of reach."""

from flask import request

from service.commands import forgetting
from service.commands.lookups import forgettings
from service.domain.mentions import FORGOTTEN
from service.domain.roles import Role
from service.domain.words import unaccented
from service.http.calls import Call
from service.web import forms
from service.web.pages import CONSOLE, Page, Pages, render

pages = Pages("forgetting")


@pages.page(f"{CONSOLE}/forget", Role.ADMIN)
def choose(call: Call) -> Page:
    """Those who were removed have no other page."""
    state = call.state()
    people = [each for each in state.tournament.everyone.values() if each.name != FORGOTTEN]
    return render("console/forget_whom.html", state, people=sorted(people, key=lambda each: unaccented(each.label)))


@pages.form(f"{CONSOLE}/players/<id:player>/forget", Role.ADMIN)
def forget(call: Call, player: str) -> Page:
    state = call.state()
    person = forgetting.player_in(state, player)
    is_forgotten = person.name == FORGOTTEN and any(each.player == player for each in forgettings(state).values())
    plan = None
    with forms.collecting():
        if forms.posted() and (is_forgotten or unaccented(request.form.get("name", "")) == unaccented(person.name)):
            done = forgetting.forget(*call, player)
            state = call.state()
            return render("console/forgotten.html", state, person=forgetting.player_in(state, player), done=done)
        if is_forgotten:
            return render("console/forgotten.html", state, person=person, done=None)
        if forms.posted():
            forms.errors["name"] = "That is not this player's name, so nothing was changed."
        if state.tournament.final:
            plan = forgetting.plan(*call, player)
    redaction = plan and plan.redaction
    namesakes = [each for each in forgetting.people_named(state, person.name) if each.id != player]
    return render(
        "console/forget.html", state, person=person, namesakes=namesakes, redaction=redaction, alias=FORGOTTEN
    )
