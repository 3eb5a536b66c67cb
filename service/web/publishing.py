"""The console's page for taking the results elsewhere."""

from flask import request

from service.domain.roles import Role
from service.http.calls import Call, presenter_of
from service.presenters.summary import summary_of
from service.projections.state import TournamentState
from service.web.pages import CONSOLE, Page, Pages, render

pages = Pages("publishing")

TOPS = (3, 8, 16)


@pages.live(f"{CONSOLE}/publish", Role.JUDGE)
def offer(call: Call, state: TournamentState) -> Page:
    sheet = presenter_of(state).standings(state)
    whole = summary_of(sheet)
    shorter = {top: text for top in TOPS if (text := summary_of(sheet, top)) != whole}
    top = request.args.get("top", 0, type=int)
    return render("console/publish.html", state, sheet=sheet, summary=shorter.get(top, whole), tops=shorter, top=top)
