"""A player's list, and the list checker that anyone may use."""

from flask import request
from flask.typing import ResponseReturnValue

from service.commands import lookups, posting
from service.commands.posting import Batch
from service.domain.refusals import ignoring
from service.domain.roles import Role
from service.events.entry import Submission
from service.games.odyssey.commands import catalogue as cataloguing
from service.games.odyssey.commands import forces
from service.games.odyssey.presenters.force import force_sheet, submitted_force_sheet
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.check_in import PlayerCheckedIn
from service.games.odyssey.rules.tournament.views import ForceView
from service.http import throttles
from service.http.calls import ANYONE, Call
from service.web import forms, uploads
from service.web.event_forms import removable
from service.web.pages import CONSOLE, TOURNAMENT, Pages, go_to, render

pages = Pages("lists", ODYSSEY)


@pages.form(f"{CONSOLE}/players/<id:player>", Role.JUDGE)
def player(call: Call, tournament: str, player: str) -> ResponseReturnValue:
    errors: forms.Errors = {}
    if forms.posted():
        with forms.collecting(errors, uploads.source()):
            if not is_to_be_mended(forces.submit_list(call.service, call.caller, tournament, player, given_list())):
                return go_to("lists.player", tournament=tournament, player=player, done="list")
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        entrant = lookups.player_of(state, player)
        sheet = (
            submitted_force_sheet(state, player, forces.force_of(state, call.caller, player)) if entrant.force else None
        )
        return render(
            "odyssey/player.html",
            state,
            entrant=entrant,
            sheet=sheet,
            removable=player in removable(state),
            errors=errors,
            **list_choices(call),
        )


@pages.page(f"{CONSOLE}/players/<id:player>/check-in", Role.JUDGE, ("POST",))
def check_in(call: Call, tournament: str, player: str) -> ResponseReturnValue:
    with ignoring("already_checked_in"):
        posting.post(call.service, call.caller, tournament, None, Batch([Submission(PlayerCheckedIn(player))]))
    return go_to("console.players", tournament=tournament, _anchor=f"player-{player}")


@pages.form(f"{TOURNAMENT}/check", ANYONE)
def check(call: Call, tournament: str) -> ResponseReturnValue:
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        format_, half_pv = state.tournament.format, state.tournament.settings.half_pv
    errors: forms.Errors = {}
    report = None
    if forms.posted():
        with forms.collecting(errors, uploads.source()):
            file = given_list()
            with throttles.in_turn(call.caller, tournament):
                report = forces.check_list(call.service, format_, file)
    sheet = force_sheet(report, "", format_, half_pv) if report else None
    return render("odyssey/check.html", state, report=report, sheet=sheet, errors=errors, **list_choices(call))


def list_choices(call: Call) -> dict[str, object]:
    return {"lists": cataloguing.summarise_catalogue(call.service).lists, "encodings": uploads.ENCODINGS}


def is_to_be_mended(stored: ForceView) -> bool:
    """A redirect would empty the box that it was pasted into. Sending the same list again stores nothing."""
    return bool(stored.violations and request.form.get("text", "").strip())


def given_list() -> forces.ListFile:
    content, encoding = uploads.given()
    return forces.ListFile(content, request.form.get("faction") or None, request.form.get("era") or None, encoding)
