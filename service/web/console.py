"""The console of a tournament of any game: its players, its tokens and its log."""

from flask import request
from flask.typing import ResponseReturnValue

from service.api.addresses import sign_in_link
from service.api.endpoints import Call
from service.commands import setting_up, tokens
from service.commands.setting_up import NewPlayer
from service.commands.tokens import NewToken
from service.projections.ledger import Ledger
from service.projections.story import told
from service.rules.roles import Role
from service.schemas.derived import request_schema
from service.web import forms
from service.web.pages import CONSOLE, Pages, go_to, nonce, render
from service.web.registry import LOOKS

pages = Pages("console")

PLAYERS = f"{CONSOLE}/players"


@pages.live(CONSOLE, Role.JUDGE)
def overview(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return LOOKS[ledger.ruleset.id].console(call, ledger)


@pages.live(PLAYERS, Role.JUDGE)
def players(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return render(LOOKS[ledger.ruleset.id].template("players"), ledger)


@pages.page(PLAYERS, Role.ORGANISER, ("POST",))
def register(call: Call, tournament: str) -> ResponseReturnValue:
    errors: forms.Errors = {}
    typed = "name" in request.form
    with call.service.reading(call.caller, tournament) as ledger:
        before = ledger.tournament.players
    with forms.collecting(errors, "name" if typed else forms.upload_source()):
        if typed:
            new = forms.load(request_schema(NewPlayer), request.form, id=nonce())
            setting_up.register_player(call.service, call.caller, tournament, new)
            done = (
                "namesake"
                if any(other.name == new.name and other.id != new.id for other in before.values())
                else "added"
            )
        else:
            listed = setting_up.import_players(call.service, call.caller, tournament, forms.upload())
            done = "none_added" if all(player.id in before for player in listed) else "added"
        return go_to("console.players", tournament=tournament, done=done)
    return render(LOOKS[ledger.ruleset.id].template("players"), ledger, errors=errors)


@pages.form(f"{CONSOLE}/tokens", Role.ORGANISER)
def manage_tokens(call: Call, tournament: str) -> ResponseReturnValue:
    service, caller = call.service, call.caller
    errors: forms.Errors = {}
    issued = None
    if "revoke" in request.form:
        tokens.revoke(service, caller, tournament, request.form["revoke"])
        return go_to("console.manage_tokens", tournament=tournament, done="revoked")
    if forms.posted():
        with forms.collecting(errors, "match"):
            [issued] = tokens.issue(service, caller, tournament, [forms.load(request_schema(NewToken), request.form)])
    held = tokens.issued(service, caller, tournament)
    with service.reading(caller, tournament) as ledger:
        link = issued and sign_in_link(issued.token)
        return render("console/tokens.html", ledger, held=held, issued=issued, link=link, errors=errors)


@pages.live(f"{CONSOLE}/log", Role.JUDGE)
def log(call: Call, ledger: Ledger) -> ResponseReturnValue:
    history = list(told(ledger.own))[::-1]
    return render("console/log.html", ledger, history=history, timeline=ledger.own.timeline, head=ledger.head)
