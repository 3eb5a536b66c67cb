"""Deleting a tournament for good."""

from flask import request

from service.commands import maintenance
from service.domain.roles import Role
from service.domain.words import spelling
from service.http.calls import Call
from service.http.monitoring import log
from service.web import forms
from service.web.pages import CONSOLE, Page, Pages, go_to, render

pages = Pages("deleting")


@pages.form(f"{CONSOLE}/delete", Role.ADMIN)
def delete(call: Call) -> Page:
    state = call.state()
    if forms.posted():
        if request.form.get("head") != state.head.hash:
            forms.errors[""] = "Something was entered meanwhile, so nothing was deleted. Check that it is not in use."
        elif spelling(request.form.get("name", "")) != spelling(state.tournament.name):
            forms.errors["name"] = "That is not this tournament's name, so nothing was deleted."
        elif maintenance.purge(*call):
            return go_to("home.front", done="deleted")
        else:
            log.warning("A tournament was purged. %s", maintenance.TRACES_REMAIN)
            return go_to("home.front", done="deleted_with_traces")
    return render("console/delete.html", state, head=state.head)
