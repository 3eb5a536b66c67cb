"""Deleting a tournament for good."""

from flask import request
from flask.typing import ResponseReturnValue

from service.commands import maintenance
from service.domain.roles import Role
from service.domain.words import spelling
from service.http.calls import Call
from service.http.monitoring import log
from service.web import forms
from service.web.pages import CONSOLE, Pages, go_to, render

pages = Pages("deleting")


@pages.form(f"{CONSOLE}/delete", Role.ADMIN)
def delete(call: Call, tournament: str) -> ResponseReturnValue:
    errors: forms.Errors = {}
    with call.service.reading(call.caller, tournament) as state:
        head, name = state.head, state.tournament.name
    if forms.posted():
        if request.form.get("head") != head.hash:
            errors[""] = "Something was entered meanwhile, so nothing was deleted. Check that it is not in use."
        elif spelling(request.form.get("name", "")) != spelling(name):
            errors["name"] = "That is not this tournament's name, so nothing was deleted."
        elif maintenance.purge(call.service, call.caller, tournament):
            return go_to("home.front", done="deleted")
        else:
            log.warning("A tournament was purged. %s", maintenance.TRACES_REMAIN)
            return go_to("home.front", done="deleted_with_traces")
    return render("console/delete.html", state, head=head, errors=errors)
