"""The console of a tournament of any game: its overview, its players, its log, publishing it and deleting it."""

from flask import request

from service.commands import maintenance
from service.commands.consequences import reason_in_words
from service.domain.roles import Role
from service.domain.words import spelling
from service.http import monitoring
from service.http.calls import Call, presenter_of
from service.presenters.summary import summary_of
from service.projections.state import TournamentState
from service.projections.story import steps_of
from service.web import forms
from service.web.game_pages import offers, pages_of
from service.web.pages import CONSOLE, Page, Pages, go_to, render

pages = Pages("console")

TOPS = (3, 8, 16)


@pages.live(CONSOLE, Role.JUDGE)
def overview(call: Call, state: TournamentState) -> Page:
    return pages_of(state.ruleset).console(call, state)


@pages.live(f"{CONSOLE}/players", Role.JUDGE)
def players(call: Call, state: TournamentState) -> Page:
    return render(pages_of(state.ruleset).template("players"), state, offers=offers(call, state))


@pages.live(f"{CONSOLE}/log", Role.JUDGE)
def log(call: Call, state: TournamentState) -> Page:
    history = [(each, reason_in_words(state, each.entry)) for each in steps_of(state.tournament_stream)][::-1]
    return render(
        "console/log.html", state, history=history, timeline=state.tournament_stream.timeline, head=state.head
    )


@pages.live(f"{CONSOLE}/publish", Role.JUDGE)
def publish(call: Call, state: TournamentState) -> Page:
    sheet = presenter_of(state).standings(state)
    whole = summary_of(sheet)
    shorter = {top: text for top in TOPS if (text := summary_of(sheet, top)) != whole}
    top = request.args.get("top", 0, type=int)
    return render("console/publish.html", state, sheet=sheet, summary=shorter.get(top, whole), tops=shorter, top=top)


@pages.form(f"{CONSOLE}/delete", Role.ADMIN)
def delete(call: Call) -> Page:
    state = call.state()
    if forms.posted():
        if request.form.get("head") != state.head.hash:
            forms.errors[""] = "Something was entered meanwhile, so nothing was deleted. Check that it is not in use."
        elif spelling(request.form.get("name", "")) != spelling(state.tournament.name):
            forms.errors["name"] = "That is not this tournament's name, so nothing was deleted."
        elif maintenance.purge(*call):
            return go_to("home.front", done="deleted")
        else:
            monitoring.log.warning("A tournament was purged. %s", maintenance.TRACES_REMAIN)
            return go_to("home.front", done="deleted_with_traces")
    return render("console/delete.html", state, head=state.head)
