"""Adding players at the desk: one by one, or from a sign-up sheet."""

from flask import request
from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.commands import setting_up
from service.commands.setting_up import NewPlayer
from service.rules.roles import Role
from service.schemas.derived import request_schema
from service.web import forms
from service.web.pages import CONSOLE, Pages, go_to, nonce, render
from service.web.registry import LOOKS

pages = Pages("registering")


@pages.page(f"{CONSOLE}/players", Role.ORGANISER, ("POST",))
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
