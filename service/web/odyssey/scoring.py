"""The page at the table. `static/scoring.js` queues its taps, each with an id, and sends them here one by one."""

from flask import request
from flask.typing import ResponseReturnValue

from service.api.endpoints import Call
from service.commands import posting
from service.commands.posting import Batch
from service.commands.undo import undoable
from service.projections.ledger import Ledger
from service.projections.story import Weight, told
from service.rules.odyssey.match.endings import TurnEnded
from service.rules.odyssey.ruleset import ODYSSEY
from service.rules.odyssey.scenarios.capture_the_flag import FlagCaptured
from service.rules.odyssey.scenarios.king_of_the_hill import HillMeasured
from service.rules.odyssey.scenarios.overrun import ZonesMeasured
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.web import forms
from service.web.acts import MATCH_EVENTS
from service.web.odyssey.rounds import round_page
from service.web.pages import MATCH, Pages, render

pages = Pages("scoring", ODYSSEY)

# Arriving a turn late, these would change the score. A late kill or capture counts the same.
BOUND_TO_THEIR_TURN = (TurnEnded, FlagCaptured, HillMeasured, ZonesMeasured)


@pages.live(f"{MATCH}/score", Role.SCORER)
def board(call: Call, ledger: Ledger, match: str) -> ResponseReturnValue:
    call.caller.require_match(match)
    stream, view = ledger.match(match), ledger.match_view(match)
    verdict = ledger.ruleset.verdict(ledger.tournament, stream.state)
    steps = [telling.step for telling in told(stream) if telling.status is Weight.COUNTS]
    actor = call.caller.require(Role.SCORER, ledger.head.tournament)
    return render(
        "odyssey/scoring.html",
        ledger,
        match=stream.state,
        view=view,
        verdict=verdict,
        latest=None if stream.state.sealed or verdict else steps[-1],
        stored=[entry.id for entry in stream.timeline.entries.values() if entry.actor == actor],
        undoable=[
            stream.timeline.entries[seq].id for seq in sorted(undoable(stream, actor, stream.timeline.entries.keys()))
        ],
        round=round_page(ledger, call.service.now()) if ledger.tournament.is_current(match) else None,
    )


@pages.page(f"{MATCH}/score", Role.SCORER, ("POST",))
def tap(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    call.caller.require_match(match)
    with call.service.reading(call.caller, tournament) as ledger:
        stream = ledger.match(match)
        turn, stored = stream.state.turn, stream.timeline.by_id
    event = forms.event_from(MATCH_EVENTS, request.form)
    if undone := request.form.get("undo"):
        if undone not in stored:
            raise Refusal("unknown_entry", "That tap was never stored, so there is nothing to undo.")
        event = forms.event_from(
            MATCH_EVENTS, request.form, type="event_voided", target=stored[undone].seq, reason="Undone at the table"
        )
    submission = MATCH_EVENTS.deserialize(event)
    meant = request.form.get("turn", turn, type=int)
    if meant < turn and isinstance(submission.event, BOUND_TO_THEIR_TURN) and submission.id not in stored:
        advice = "" if isinstance(submission.event, TurnEnded) else " A judge can put it in its place."
        raise Refusal("turn_over", f"Turn {meant} was ended on another phone first.{advice}")
    posting.post(call.service, call.caller, tournament, match, Batch([submission], expected_version=stream.version))
    return "", 204
