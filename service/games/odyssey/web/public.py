"""What players, the projector and a video stream see."""

from dataclasses import replace

from flask import request, url_for

from service.games.odyssey.commands.forces import force_of
from service.games.odyssey.commands.rounds import round_of
from service.games.odyssey.presenters.bracket import bracket_sheet, has_bracket
from service.games.odyssey.presenters.force import submitted_force_sheet
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web.rounds import round_page
from service.http.addresses import url_for_phones
from service.http.calls import ANYONE, Call, presenter_of
from service.publishing.visitor import is_published
from service.web.pages import TOURNAMENT, Page, Pages, render, render_standings

pages = Pages("hall", ODYSSEY)


def find_my_table(call: Call, state: OdysseyState) -> Page:
    if state.tournament.final or is_published():
        return render_standings(state)
    return render("odyssey/tables.html", state, round=round_page(state, call.service.now()))


def results(call: Call, state: OdysseyState, player: str) -> Page:
    """Somebody who has yet to check in has no row."""
    row = next((row for row in state.standings().rows if row.player == player), None)
    entrant = state.tournament.players[player]
    return render("odyssey/results.html", state, entrant=entrant, row=row, round=round_page(state, call.service.now()))


@pages.live(f"{TOURNAMENT}/players", ANYONE)
def entrants(call: Call, state: OdysseyState) -> Page:
    """Nobody's list is mentioned before round 1 is paired."""
    public = state.tournament.players.values() if state.tournament.rounds else ()
    return render("odyssey/entrants.html", state, forces={each.id: each.force for each in public if each.force})


@pages.live(f"{TOURNAMENT}/players/<id:player>/list", ANYONE)
def force(call: Call, state: OdysseyState, player: str) -> Page:
    view = force_of(state, call.caller, player)
    sheet = submitted_force_sheet(state, player, view)
    violations = sheet.findings[:1] if view.violations else ()  # the other findings are advice for the organiser
    return render("odyssey/force.html", state, player=player, force=view, sheet=replace(sheet, findings=violations))


@pages.live(f"{TOURNAMENT}/rounds", ANYONE)
def latest_round(call: Call, state: OdysseyState) -> Page:
    return render("odyssey/round.html", state, round=round_page(state, call.service.now()))


@pages.live(f"{TOURNAMENT}/rounds/<int(max=999999):number>", ANYONE)
def one_round(call: Call, state: OdysseyState, number: int) -> Page:
    return render("odyssey/round.html", state, round=round_page(state, call.service.now(), round_of(state, number)))


@pages.live(f"{TOURNAMENT}/bracket", ANYONE)
def bracket(call: Call, state: OdysseyState) -> Page:
    return render("odyssey/bracket.html", state, sheet=bracket_sheet(state) if has_bracket(state) else None)


@pages.live(f"{TOURNAMENT}/projector", ANYONE)
def projector(call: Call, state: OdysseyState) -> Page:
    """Unless told which to show, it shows the pairings while a table is out, and otherwise the standings."""
    round_, base = round_page(state, call.service.now()), url_for_phones()
    wanted = request.args.get("show") or ("pairings" if round_ and round_.unsettled else "standings")
    return render(
        "odyssey/projector.html",
        state,
        round=round_,
        sheet=None if round_ and wanted == "pairings" else presenter_of(state).standings(state),
        address=(base or request.host_url.rstrip("/")) + url_for("public.front"),
        reachable=base is not None,
    )


@pages.live(f"{TOURNAMENT}/overlay/<int(min=1, max=9999):number>", ANYONE)
def overlay(call: Call, state: OdysseyState, number: int) -> Page:
    """A table's score and clock, to lay over a video. By its number, since the camera stays from round to round."""
    round_ = round_page(state, call.service.now())
    pairing = next((each for each in round_.round.matches if each.table == number), None) if round_ else None
    seat = round_.seat_of(pairing.players[0]) if round_ and pairing else None
    return render("odyssey/overlay.html", state, number=number, round=round_, tile=seat and seat.tile)
