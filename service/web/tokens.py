"""Issuing and revoking a tournament's tokens."""

from flask import request
from flask.typing import ResponseReturnValue

from service.api.addresses import sign_in_link
from service.api.endpoints import Call
from service.commands import tokens
from service.commands.tokens import NewToken
from service.rules.roles import Role
from service.schemas.derived import request_schema
from service.web import forms
from service.web.pages import CONSOLE, Pages, go_to, render

pages = Pages("tokens")


@pages.form(f"{CONSOLE}/tokens", Role.ORGANISER)
def manage(call: Call, tournament: str) -> ResponseReturnValue:
    service, caller = call.service, call.caller
    errors: forms.Errors = {}
    issued = None
    if "revoke" in request.form:
        tokens.revoke(service, caller, tournament, request.form["revoke"])
        return go_to("tokens.manage", tournament=tournament, done="revoked")
    if forms.posted():
        with forms.collecting(errors, "match"):
            [issued] = tokens.issue(service, caller, tournament, [forms.load(request_schema(NewToken), request.form)])
    held = tokens.issued(service, caller, tournament)
    with service.reading(caller, tournament) as ledger:
        link = issued and sign_in_link(issued.token)
        return render("console/tokens.html", ledger, held=held, issued=issued, link=link, errors=errors)
