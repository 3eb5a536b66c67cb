"""What players and the projector see."""

from flask import request, url_for
from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.api.operations import ANYONE
from service.games.odyssey.presenters.bracket import bracket_sheet
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.web.rounds import round_page
from service.http.addresses import url_for_phones
from service.presenters.sheets import standings_sheet
from service.projections.state import Ledger
from service.web.pages import TOURNAMENT, Pages, render, render_standings

pages = Pages("hall", ODYSSEY)


def find_my_table(call: Call, ledger: Ledger) -> ResponseReturnValue:
    if ledger.tournament.final:
        return render_standings(ledger)
    return render("odyssey/tables.html", ledger, round=round_page(ledger, call.service.now()))


def results(call: Call, ledger: Ledger, player: str) -> ResponseReturnValue:
    row = next(row for row in ledger.standings().rows if row.player == player)
    return render("odyssey/results.html", ledger, row=row, round=round_page(ledger, call.service.now()))


@pages.live(f"{TOURNAMENT}/bracket", ANYONE)
def bracket(call: Call, ledger: Ledger) -> ResponseReturnValue:
    return render("odyssey/bracket.html", ledger, sheet=bracket_sheet(ledger) if ledger.tournament.cut_rounds else None)


@pages.live(f"{TOURNAMENT}/projector", ANYONE)
def projector(call: Call, ledger: Ledger) -> ResponseReturnValue:
    """Unless told which to show, it shows the pairings while a table is out, and otherwise the standings."""
    round_, base = round_page(ledger, call.service.now()), url_for_phones()
    wanted = request.args.get("show") or ("pairings" if round_ and round_.unsettled else "standings")
    return render(
        "odyssey/projector.html",
        ledger,
        round=round_,
        sheet=None if round_ and wanted == "pairings" else standings_sheet(ledger),
        address=(base or request.host_url.rstrip("/")) + url_for("public.front", tournament=ledger.head.tournament),
        reachable=base is not None,
    )
