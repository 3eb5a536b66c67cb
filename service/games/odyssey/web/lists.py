"""A player's list, and the list checker that anyone may use."""

from contextlib import AbstractContextManager, nullcontext

from flask import request

from service.commands import lookups, posting
from service.commands.posting import Batch
from service.domain.event import AnyEvent
from service.domain.refusals import ignoring
from service.domain.roles import Role
from service.events.entry import Submission
from service.games.odyssey.commands import catalogue as cataloguing
from service.games.odyssey.commands import forces
from service.games.odyssey.presenters.force import force_sheet, submitted_force_sheet
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.check_in import PlayerCheckedIn
from service.games.odyssey.state import OdysseyState
from service.http import throttles
from service.http.calls import ANYONE, Call
from service.web import forms, uploads
from service.web.event_forms import removable
from service.web.pages import CONSOLE, TOURNAMENT, Page, Pages, go_to, render

pages = Pages("lists", ODYSSEY)


@pages.form(f"{CONSOLE}/players/<id:player>", Role.JUDGE)
def player(call: Call, player: str) -> Page:
    if forms.posted() and hand_in(call, player, nullcontext()):
        return go_to("lists.player", player=player, done="list")
    with call.reading_as(ODYSSEY) as state:
        return list_page("odyssey/player.html", call, state, player, removable=player in removable(state))


@pages.page(f"{CONSOLE}/players/<id:player>/check-in", Role.JUDGE, ("POST",))
def check_in(call: Call, player: str) -> Page:
    with ignoring("already_checked_in"):
        post_own(call, PlayerCheckedIn(player))
    return go_to("console.players", _anchor=f"player-{player}")


@pages.form(f"{TOURNAMENT}/check", ANYONE)
def check(call: Call) -> Page:
    state = call.state().of(ODYSSEY)
    format_, half_pv = state.tournament.format, state.tournament.settings.half_pv
    report = None
    if forms.posted():
        with forms.collecting(uploads.source()):
            file = _given_list()
            with throttles.in_turn(call.caller, call.tournament):
                report = forces.check_list(call.service, format_, file)
    sheet = force_sheet(report, "", format_, half_pv) if report else None
    return render("odyssey/check.html", state, report=report, sheet=sheet, **_list_choices(call))


def _list_choices(call: Call) -> dict[str, object]:
    return {"lists": cataloguing.summarise_catalogue(call.service).lists, "encodings": uploads.ENCODINGS}


def list_page(template: str, call: Call, state: OdysseyState, player: str, **more: object) -> Page:
    entrant = lookups.player_of(state, player)
    sheet = entrant.force and submitted_force_sheet(state, player, forces.force_of(state, call.caller, player))
    return render(template, state, entrant=entrant, sheet=sheet, **_list_choices(call), **more)


def hand_in(call: Call, player: str, turn: AbstractContextManager[None]) -> bool:
    """Whether the form is done with. A pasted list that is not legal stays in its box, to be mended: a redirect would
    empty that. Sending the same list again stores nothing."""
    with forms.collecting(uploads.source()):
        file = _given_list()
        with turn:
            stored = forces.submit_list(*call, player, file)
        return not (stored.violations and request.form.get("text", "").strip())
    return False


def post_own(call: Call, event: AnyEvent) -> None:
    """One of the tournament's own events."""
    posting.post(*call, None, Batch([Submission(event)]))


def _given_list() -> forces.ListFile:
    content, encoding = uploads.given()
    return forces.ListFile(content, request.form.get("faction") or None, request.form.get("era") or None, encoding)
