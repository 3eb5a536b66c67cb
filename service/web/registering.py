"""Adding players at the desk: one by one, or from a sign-up sheet that is shown before it is stored."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Sequence

from flask import abort, request

from service.commands import setting_up
from service.commands.setting_up import NewPlayer
from service.commands.signing_up import register_sheet
from service.domain.fields import Name
from service.domain.roles import Role
from service.domain.tournament import Player
from service.domain.words import spelling
from service.http.bodies import takes_up_to
from service.http.calls import Call
from service.imports import limits
from service.imports.sign_ups.reading import SignUp, SignUpSheet, read_sign_ups
from service.imports.tables.workbook import is_workbook
from service.projections.state import TournamentState
from service.schemas.derived import request_field, request_schema
from service.web import forms, once, uploads
from service.web.game_pages import pages_of
from service.web.pages import CONSOLE, Page, Pages, go_to, render

pages = Pages("registering")

_NAME = request_field(Name)


@pages.page(f"{CONSOLE}/players", Role.ORGANISER, ("POST",))
@takes_up_to(2 * limits.FILE_BYTES)  # a sheet comes back in base64
def register(call: Call) -> Page:
    state = call.state()
    if "name" in request.form:
        return _add_one(call, state)
    return _add_those_shown(call, state) if "shown" in request.form else _show_sheet(call, state)


def _add_one(call: Call, state: TournamentState) -> Page:
    players = state.tournament.players.values()
    with forms.collecting("name"):
        new = forms.load(request_schema(NewPlayer), request.form, id=once.key(request.form["name"].strip()))
        namesake = next((each for each in players if spelling(each.name) == spelling(new.name)), None)
        is_retry = new.id in state.tournament.players
        if namesake and not is_retry and "namesake" not in request.form:
            forms.errors["name"] = f"{namesake.label} is already registered, so nobody was added."
            return _players_page(state, repeated=new.name)
        made = setting_up.register_player(*call, new)
        done = ("namesake" if namesake else "added") if made.is_new else "stored_already"
        return go_to("console.players", done=done)
    return _players_page(state)


def _show_sheet(call: Call, state: TournamentState) -> Page:
    is_reread, upload, sheet, trial = "sheet" in request.form, None, None, None
    with forms.collecting("encoding" if is_reread else uploads.source()):
        upload = uploads.GivenFile(_carried_file(), uploads.chosen_encoding()) if is_reread else uploads.given()
        sheet = read_sign_ups(*upload)
        trial = register_sheet(*call, sheet, dry_run=True, reviewed=True)
    is_text_file = upload and (is_reread or uploads.source() == "file") and not is_workbook(upload.content)
    if forms.errors and not is_reread:
        return _players_page(state, encodings=uploads.ENCODINGS if is_text_file else ())
    return render(
        "console/sign_ups.html",
        state,
        sheet=sheet,
        trial=trial,
        repeats=_repeats(trial.newcomers, state.tournament.players.values()) if trial else {},
        carried=urlsafe_b64encode(upload.content).decode() if upload and is_text_file else None,
        encodings=uploads.ENCODINGS,
    )


def _add_those_shown(call: Call, state: TournamentState) -> Page:
    """The form also names those who were registered before, so sending it again finds everybody registered."""
    with forms.collecting("text"):
        ticked = request.form.getlist("player")[: limits.PLAYERS]
        sheet = SignUpSheet([_shown(row, value) for row, value in enumerate(ticked, 1)])
        made = register_sheet(*call, sheet, dry_run=False, reviewed=True)
        return go_to("console.players", done="added" if made.newcomers else "none_added")
    return _players_page(state)


def _shown(row: int, value: str) -> SignUp:
    """A tick sends the name, and any club after a tab, which neither can hold."""
    return SignUp(row, *map(_NAME.deserialize, value.split("\t", 1)))


def _carried_file() -> bytes:
    """A page cannot fill in a file input, so the file comes back in a hidden field to be read another way."""
    try:
        return urlsafe_b64decode(request.form["sheet"])
    except ValueError:
        abort(400)


def _repeats(newcomers: Sequence[SignUp], players: Iterable[Player]) -> dict[int, str]:
    """By row, whom a newcomer shares a name with."""
    holders = {spelling(player.name): f"{player.label}, who is registered" for player in players}
    repeats = {}
    for row, name, _ in newcomers:
        if spelling(name) in holders:
            repeats[row] = holders[spelling(name)]
        holders.setdefault(spelling(name), f"row {row}")
    return repeats


def _players_page(state: TournamentState, **context: object) -> Page:
    return render(pages_of(state.ruleset).template("players"), state, **context)
