"""The page at the table. Its scripts, in `static/scoring`, queue each tap with an id and send them here one by one."""

from flask import g, request
from flask.typing import ResponseReturnValue

from service.commands import posting
from service.commands.posting import Batch
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.events.corrections import Timeline
from service.events.encoding import to_json
from service.events.entry import Submission
from service.games.odyssey.rules.match.side import labels_of
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web import two_phones
from service.games.odyssey.web.rounds import round_page
from service.games.odyssey.web.schemas import MATCH_EVENTS
from service.games.odyssey.web.taps import stored_match
from service.http.calls import Call
from service.projections.stream import Stream
from service.projections.views import match_view
from service.web import forms, guard
from service.web.pages import MATCH, Pages, render

pages = Pages("scoring", ODYSSEY)
pages.add_app_template_global(labels_of)


@pages.live(f"{MATCH}/score", Role.SCORER)
def board(call: Call, state: OdysseyState, match: str) -> ResponseReturnValue:
    call.caller.require_match(match)
    stream, tournament = state.match_stream(match), state.tournament
    actor = call.caller.require(Role.SCORER, state.head.tournament)
    is_current = tournament.is_current(match)
    may_write = is_current or actor.role.covers(Role.JUDGE)
    closed = bool(stream.state.fixture.withdrawn or tournament.final or not may_write)
    return render(
        "odyssey/scoring.html",
        state,
        match=stream.state,
        view=match_view(state, match),
        verdict=state.ruleset.verdict(tournament, stream.state),
        closed=closed,
        stored=to_json(stored_match(stream, actor, closed=closed)).decode(),
        round=round_page(state, call.service.now()) if is_current else None,
    )


@pages.page(f"{MATCH}/score/ready", Role.SCORER)
def ready(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    """Asked before taps are sent, from whatever page is open. A tap is not tried until this has answered, so one that
    was made with no connection is known never to have arrived."""
    call.caller.require_match(match)
    return {"csrf": guard.csrf_token(g.signed_in.token)}, {"Cache-Control": "no-store"}


@pages.page(f"{MATCH}/score", Role.SCORER, ("POST",))
def tap(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    call.caller.require_match(match)
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        stream = state.match_stream(match)
        submission = _undo(stream.timeline) if request.form.get("undo") else _action(stream)
    if submission:  # the version keeps the checks true until it is stored
        posting.post(call.service, call.caller, tournament, match, Batch([submission], expected_version=stream.version))
    return "", 204


def _action(stream: Stream[Match]) -> Submission:
    submission = _submitted()
    if submission.id not in stream.timeline.by_id:
        origin = two_phones.Origin(
            phone=request.form.get("phone"),
            turn=request.form.get("turn", stream.state.turn, type=int),
            seen=request.form.get("seen", 0, type=int),
            confirmed="confirmed" in request.form,
        )
        two_phones.require_in_time(stream, submission.event, origin)
        two_phones.ask_about_clashes(stream, submission.event, origin)
    return submission


def _undo(timeline: Timeline) -> Submission | None:
    """None if it is undone already: by an earlier try, by the other phone or by a judge."""
    target = timeline.by_id.get(request.form["undo"])
    if target is None:
        raise Refusal("unknown_entry", "That tap was never stored, so there is nothing to undo.")
    if target.seq in timeline.voided_by:
        return None
    return _submitted(type="event_voided", target=target.seq, reason="Undone at the table")


def _submitted(**fixed: object) -> Submission:
    submission: Submission = MATCH_EVENTS.deserialize(forms.event_from(MATCH_EVENTS, request.form, **fixed))
    return submission
