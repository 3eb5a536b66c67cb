"""Issuing and revoking a tournament's tokens."""

from dataclasses import replace

from flask import request

from service.commands import tokens
from service.commands.cards import CARD_PREFIX
from service.commands.token_store import TokenView
from service.commands.tokens import NewToken
from service.domain.labels import labels_for
from service.domain.roles import SLIP_CODE_PREFIX, Role
from service.http.addresses import sign_in_link, url_for_phones
from service.http.calls import Call
from service.schemas.derived import request_schema
from service.web import forms, once
from service.web.pages import CONSOLE, Page, Pages, go_to, render

pages = Pages("tokens")


@pages.form(f"{CONSOLE}/tokens", Role.ORGANISER)
@once.addressed
def manage(call: Call) -> Page:
    issued = None
    if "revoke" in request.form:
        tokens.revoke(*call, *request.form.getlist("revoke"))
        return go_to("tokens.manage", revoked=request.form["revoke"])
    if forms.posted():
        with forms.collecting():
            new = forms.load(request_schema(NewToken), request.form)
            issued = tokens.issue(*call, new, once.key(new))
    held = tokens.issued(*call)
    labels = labels_for({token.id: _name(token) for token in held})  # or the wrong one of two would be revoked
    held = [replace(token, name=labels[token.id]) for token in reversed(held)]
    revoked = [token for token in held if token.revoked_at]
    just_then = [token.revoked_at for token in revoked if token.id == request.args.get("revoked")]
    live = [token for token in held if not token.revoked_at]
    return render(
        "console/tokens.html",
        call.state(),
        people=[token for token in live if not (token.player or token.id.startswith(SLIP_CODE_PREFIX))],
        players=[token for token in live if token.player],
        codes=[token for token in live if token.id.startswith(SLIP_CODE_PREFIX)],
        revoked=revoked,
        just_revoked=[token for token in revoked if token.revoked_at in just_then and not forms.posted()],
        own=call.caller.actor and call.caller.actor.id,
        phones=url_for_phones(),
        issued=issued and replace(issued, name=labels[issued.id]),
        link=issued and sign_in_link(issued.token),
    )


def _name(token: TokenView) -> str:
    return f"{token.name}, card" if token.id.startswith(CARD_PREFIX) else token.name
