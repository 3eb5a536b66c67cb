"""The forms that players and scorers fill in for themselves. They are stored at once, where a judge's are previewed."""

from flask import abort, redirect, request, url_for
from werkzeug.datastructures import CombinedMultiDict

from service.commands import posting
from service.commands.actions import judged
from service.commands.posting import Batch
from service.domain.roles import Role
from service.http.calls import Call
from service.projections.state import TournamentState
from service.web import forms, once
from service.web.event_forms import context_of, match_context
from service.web.game_pages import pages_of
from service.web.once import stored_already
from service.web.pages import MATCH, OWN, Page, Pages, render
from service.web.scoring import AT_THE_TABLE, at_the_table

pages = Pages("entering")


@pages.form(f"{OWN}/enter/<name>", Role.PLAYER)
@once.addressed
def on_tournament(call: Call, name: str) -> Page:
    with call.reading() as state:
        context = context_of(state, call.player)
    obstacle = "It is over, and the standings are final." if state.tournament.final else None
    return _answer(call, state, None, name, context, obstacle)


@pages.form(f"{MATCH}/enter/<name>", AT_THE_TABLE)
@once.addressed
def on_match(call: Call, match: str, name: str) -> Page:
    with call.reading() as state:
        at_the_table(call, state, match)
        context, obstacle = match_context(call, state, match), _obstacle(call, state, match, name)
    return _answer(call, state, match, name, context, obstacle)


def _obstacle(call: Call, state: TournamentState, match: str, name: str) -> str | None:
    """Why the form cannot work, however it is filled in. With no candidate to ask about, that is left to the rules."""
    refusals = [
        refusal
        for each, refusal in judged(state, call.caller, match, call.service.now())
        if each.event.kind == name
        and all(getattr(each.event, field, value) == value for field, value in request.args.items())
    ]
    if refusals:
        return None if None in refusals else str(refusals[0])
    candidates = state.ruleset.candidates(state.tournament, state.results(), state.match(match))
    is_listed = any(each.event.kind == name for each in candidates)
    return "That is not yours to enter, or no longer can be." if is_listed else None


def _answer(
    call: Call, state: TournamentState, match: str | None, name: str, context: object, obstacle: str | None
) -> Page:
    form = pages_of(state.ruleset).form(name, match)
    if not form.is_for_players:
        abort(404)
    back = url_for("scoring.board" if match else "phones.own_page", match=match)
    key = once.key()
    if page := stored_already(call, match, key, back, frame="public/frame.html"):
        return page
    if forms.posted() and not obstacle:
        with forms.collecting(form.refusals_at):
            values = CombinedMultiDict([request.form, request.args])
            batch = form.submissions(name, state.ruleset.events_for(match), values, context, key)
            posting.post(*call, match, Batch(batch))
            return redirect(f"{back}?done={name}", 303)
    return render(
        "enter.html",
        state,
        event_form=form,
        inputs=() if obstacle else form.inputs(context),
        obstacle=obstacle,
        table=state.tournament.fixtures.get(match or ""),
        back=back,
    )
