"""The page at the table. `static/scoring.js` queues its taps, each with an id, and sends them here one by one."""

from flask import request
from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.commands import posting
from service.commands.posting import Batch
from service.projections.ledger import Ledger
from service.projections.story import Weight, told
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.web import forms
from service.web.acts import MATCH_EVENTS
from service.web.pages import MATCH, Pages, render
from service.web.rounds import round_page

pages = Pages("scoring")


@pages.live(f"{MATCH}/score", Role.SCORER)
def board(call: Call, ledger: Ledger, match: str) -> ResponseReturnValue:
    call.caller.require_match(match)
    stream, view = ledger.match(match), ledger.match_view(match)
    verdict = ledger.ruleset.verdict(ledger.tournament, stream.state)
    steps = [telling.step for telling in told(stream) if telling.status is Weight.COUNTS]
    own = [entry for entry in stream.timeline.counted() if entry.actor == call.caller.actor and entry.event.is_action]
    return render(
        "scoring.html",
        ledger,
        match=stream.state,
        view=view,
        verdict=verdict,
        latest=None if stream.state.sealed or verdict else steps[-1],
        undoable=[
            entry.id for entry in own if stream.state.in_play and (stream.state.sealed or not entry.event.is_secret)
        ],
        round=round_page(ledger, call.service.now()) if ledger.tournament.is_current(match) else None,
    )


@pages.page(f"{MATCH}/score", Role.SCORER, ("POST",))
def tap(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    call.caller.require_match(match)
    if undone := request.form.get("undo"):
        with call.service.reading(call.caller, tournament) as ledger:
            target = ledger.match(match).timeline.by_id.get(undone)
        if target is None:
            raise Refusal("unknown_entry", "That tap was never stored, so there is nothing to undo.")
        event = forms.event_from(
            MATCH_EVENTS, request.form, type="event_voided", target=target.seq, reason="Undone at the table"
        )
    else:
        event = forms.event_from(MATCH_EVENTS, request.form)
    posting.post(call.service, call.caller, tournament, match, Batch([MATCH_EVENTS.deserialize(event)]))
    return "", 204
