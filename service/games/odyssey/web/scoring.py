"""The page at the table. Its scripts, in `static/scoring`, queue each tap with an id and send them here one by one."""

from dataclasses import replace

from flask import g, request
from flask.typing import ResponseReturnValue

from service.commands import posting
from service.commands.own_matches import require_at_table
from service.commands.posting import Batch
from service.commands.undo import same_person
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.events.corrections import Timeline
from service.events.encoding import to_json
from service.events.entry import Submission
from service.games.odyssey.rules.match.side import labels_of
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web import marks, repeats, two_phones
from service.games.odyssey.web.origin import Origin
from service.games.odyssey.web.rounds import round_page
from service.games.odyssey.web.schemas import MATCH_EVENTS
from service.games.odyssey.web.taps import stored_match
from service.http.calls import Call, OrPlayer
from service.projections.stream import Stream
from service.projections.views import match_view
from service.web import forms, guard
from service.web.pages import MATCH, Pages, render

pages = Pages("scoring", ODYSSEY)
pages.add_app_template_global(labels_of)

AT_THE_TABLE = OrPlayer(Role.SCORER)


@pages.live(f"{MATCH}/score", AT_THE_TABLE)
def board(call: Call, state: OdysseyState, match: str) -> ResponseReturnValue:
    actor = _at_the_table(call, state, match)
    stream, tournament = state.match_stream(match), state.tournament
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
        result_is_in=not (stream.state.takes_reports or actor.role.covers(Role.JUDGE)),
        me=actor.player,
        stored=to_json(stored_match(stream, actor, closed=closed)).decode(),
        round=round_page(state, call.service.now()) if is_current else None,
    )


@pages.page(f"{MATCH}/score/ready", AT_THE_TABLE)
def ready(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    """Asked before taps are sent, from whatever page is open. A tap is not tried until this has answered, so one that
    was made with no connection is known never to have arrived."""
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        _at_the_table(call, state, match)
    return {"csrf": guard.csrf_token(g.signed_in.token)}, {"Cache-Control": "no-store"}


@pages.page(f"{MATCH}/score", AT_THE_TABLE, ("POST",))
def tap(call: Call, tournament: str, match: str) -> ResponseReturnValue:
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        actor = _at_the_table(call, state, match)
        stream = state.match_stream(match)
        submissions = _undo(stream.timeline) if request.form.get("undo") else _action(stream, actor)
    if submissions:  # the version keeps the checks true until they are stored
        caller = replace(call.caller, undoes_any_turn=True)
        posting.post(call.service, caller, tournament, match, Batch(submissions, expected_version=stream.version))
    return "", 204


def _action(stream: Stream[Match], actor: Actor) -> list[Submission]:
    submission, origin = _submitted(), _origin(stream.state)
    event = submission.event
    if stored := stream.timeline.by_id.get(submission.id or ""):
        if not same_person(stored.actor, actor):  # its answer was lost, and the phone has changed hands since
            raise Refusal("done_already", "That tap is stored already.")
        return [] if origin.moved else [submission]  # a mark was stored with the others, so it would not match
    _require_tapped_by(actor.player, stream.state)
    repeats.require_new(stream, event, origin)
    if not (stream.state.takes_reports or actor.role.covers(Role.JUDGE)):  # it could not be undone
        raise Refusal("result_is_in", "The result was in first. If it leaves this out, show this to a judge.")
    two_phones.require_in_time(stream, event, origin)
    two_phones.ask_about_clashes(stream, event, origin)
    return marks.completed(stream, submission, origin)


def _require_tapped_by(player: str | None, match: Match) -> None:
    """Two players may share a phone, and a tap that ends play is the report of whoever sends it."""
    maker = request.form.get("tapped_by")
    if player and maker and maker != player:
        made, holds = match.fixture.name_of(maker), match.fixture.name_of(player)
        raise Refusal(
            "other_players_tap",
            f"{made} made this tap, and the phone passed to {holds} before it was sent. Send it again if you agree.",
        )


def _at_the_table(call: Call, state: OdysseyState, match: str) -> Actor:
    call.caller.require_match(match)
    if player := call.caller.player_in(state.head.tournament):
        require_at_table(state, player, match)
    return call.caller.require(Role.READER, state.head.tournament)


def _origin(match: Match) -> Origin:
    return Origin(
        phone=request.form.get("phone"),
        turn=request.form.get("turn", match.turn, type=int),
        seen=request.form.get("seen", 0, type=int),
        confirmed="confirmed" in request.form,
        moved=request.form.get("moved"),
    )


def _undo(timeline: Timeline) -> list[Submission]:
    """Nothing if it is undone already: by an earlier try, by the other phone or by a judge."""
    target = timeline.by_id.get(request.form["undo"])
    if target is None:
        raise Refusal("unknown_entry", "That tap was never stored, so there is nothing to undo.")
    if target.seq in timeline.voided_by:
        return []
    return [_submitted(type="event_voided", target=target.seq, reason="Undone at the table")]


def _submitted(**fixed: object) -> Submission:
    submission: Submission = MATCH_EVENTS.deserialize(forms.event_from(MATCH_EVENTS, request.form, **fixed))
    return submission
