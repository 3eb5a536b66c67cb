"""The page at the table. Its scripts, in `static/scoring`, queue each tap with an id and send them here one by one."""

from dataclasses import replace

from flask import g, request

from service.commands import posting
from service.commands.own_matches import require_at_table
from service.commands.posting import Batch
from service.commands.undo import same_person
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.domain.state import Fixture
from service.domain.words import spoken
from service.events.encoding import to_json
from service.events.entry import Submission
from service.http.calls import Call, OrPlayer
from service.http.event_schemas import one_of
from service.projections.state import TournamentState
from service.projections.views import match_view
from service.web import forms, guard
from service.web.game_pages import pages_of
from service.web.pages import MATCH, Page, Pages, render
from service.web.scoring_page import Origin, Visit, present_turn
from service.web.taps import stored_match

pages = Pages("scoring")

AT_THE_TABLE = OrPlayer(Role.SCORER)


@pages.live(f"{MATCH}/score", AT_THE_TABLE)
def board(call: Call, state: TournamentState, match: str) -> Page:
    actor, game = at_the_table(call, state, match), pages_of(state.ruleset)
    page, stream, tournament = game.scoring, state.match_stream(match), state.tournament
    may_write = tournament.is_current(match) or actor.role.covers(Role.JUDGE)
    closed = bool(stream.state.fixture.withdrawn or tournament.final or not may_write)
    stored = to_json(stored_match(page, stream, actor, closed=closed)).decode()
    visit, verdict = Visit(match, actor, closed, stored), state.ruleset.verdict(tournament, stream.state)
    shared = {"visit": visit, "match": stream.state, "view": match_view(state, match), "verdict": verdict}
    return render(game.template("scoring"), state, **shared, **page.context(call, state, visit))


@pages.page(f"{MATCH}/score/ready", AT_THE_TABLE)
def ready(call: Call, match: str) -> Page:
    """Asked before taps are sent, from whatever page is open. A tap is not tried until this has answered, so one that
    was made with no connection is known never to have arrived."""
    with call.reading() as state:
        at_the_table(call, state, match)
    return {"csrf": guard.csrf_token(g.signed_in.token)}, {"Cache-Control": "no-store"}


@pages.page(f"{MATCH}/score", AT_THE_TABLE, ("POST",))
def tap(call: Call, match: str) -> Page:
    with call.reading() as state:
        actor, version = at_the_table(call, state, match), state.match_stream(match).version
        submissions = _undo(state, match) if request.form.get("undo") else _action(state, match, actor)
    if submissions:  # the version keeps the checks true until they are stored
        caller = replace(call.caller, undoes_any_turn=True)
        posting.post(call.service, caller, call.tournament, match, Batch(submissions, expected_version=version))
    return "", 204


def at_the_table(call: Call, state: TournamentState, match: str) -> Actor:
    call.caller.require_match(match)
    if player := call.caller.player_in(call.tournament):
        require_at_table(state, player, match)
    return call.caller.require(Role.READER, call.tournament)


def _action(state: TournamentState, match: str, actor: Actor) -> list[Submission]:
    submission, stream, page = _submitted(state), state.match_stream(match), pages_of(state.ruleset).scoring
    if stored := stream.timeline.by_id.get(submission.id or ""):
        if not same_person(stored.actor, actor):  # its answer was lost, and the phone has changed hands since
            raise Refusal("done_already", "That tap is stored already.")
        return []
    _require_tapped_by(actor.player, stream.state.fixture)
    origin = Origin(
        phone=request.form.get("phone"),
        turn=request.form.get("turn", present_turn(stream, page.ends), type=int),
        seen=request.form.get("seen", 0, type=int),
        confirmed="confirmed" in request.form,
    )
    return page.entries_for(stream, submission, origin, actor)


def _require_tapped_by(player: str | None, fixture: Fixture) -> None:
    """Two players may share a phone, and a tap that ends play is the report of whoever sends it."""
    maker = request.form.get("tapped_by")
    if player and maker and maker != player:
        made, holds = fixture.name_of(maker), fixture.name_of(player)
        raise Refusal(
            "other_players_tap",
            f"{made} made this tap, and the phone passed to {holds} before it was sent. Send it again if you agree.",
        )


def _undo(state: TournamentState, match: str) -> list[Submission]:
    """Nothing if it is undone already: by an earlier try, by the other phone or by a judge."""
    timeline = state.match_stream(match).timeline
    target = timeline.by_id.get(request.form["undo"])
    if target is None:
        raise Refusal("unknown_entry", "That tap was never stored, so there is nothing to undo.")
    if target.seq in timeline.voided_by:
        return []
    return [_submitted(state, type="event_voided", target=target.seq, reason="Undone at the table")]


def _submitted(state: TournamentState, **fixed: object) -> Submission:
    kinds = one_of(*state.ruleset.match_events)
    with forms.collecting():
        submission: Submission = kinds.deserialize(forms.event_from(kinds, request.form, **fixed))
        return submission
    faults = (f"{spoken(name.partition('/')[0]).capitalize()}: {fault}" for name, fault in forms.errors.items())
    raise Refusal("mistyped", f"Something in that tap is mistyped. {' '.join(faults)}")
