"""A match's timeline, to step through with the players watching."""

from flask import abort, request

from service.commands.consequences import reason_in_words
from service.domain.roles import Role
from service.http.calls import Call, presenter_of
from service.presenters.sheets import audit_sheet
from service.projections.state import TournamentState
from service.projections.story import state_at, story_of
from service.projections.views import match_view
from service.web.game_pages import pages_of
from service.web.pages import MATCH, Page, Pages, render

pages = Pages("audit")


@pages.live(f"{MATCH}/audit", Role.JUDGE)
def timeline(call: Call, state: TournamentState, match: str) -> Page:
    stream, story = state.match_stream(match), story_of(state, match)
    lines = story.lines
    wanted = request.args.get("step", type=int)
    position = next((at for at, line in enumerate(lines) if line.seq == wanted), len(lines) - 1)
    then = state_at(stream, lines[position].seq, after=True) if lines else stream.state
    entries = state.tournament_stream.timeline.entries | stream.timeline.entries
    return render(
        "audit.html",
        state,
        table=stream.state.fixture,
        match=stream.state,
        view=match_view(state, match),
        sheet=audit_sheet(presenter_of(state), state, match, story),
        lines=lines,
        position=position,
        event=entries[lines[position].seq].event if lines else None,
        reason=reason_in_words(state, entries[lines[position].seq]) if lines else None,
        exhibits=presenter_of(state).exhibits(then),
        timeline=stream.timeline,
    )


@pages.live(f"{MATCH}/audit/before/<int(max=9007199254740991):seq>", Role.JUDGE)
def insert(call: Call, state: TournamentState, match: str, seq: int) -> Page:
    stream = state.match_stream(match)
    line = next((line for line in story_of(state, match).lines if line.seq == seq), None) or abort(404)
    replace, replaced = "replace" in request.args, stream.timeline.entries.get(seq)
    return render(
        "insert.html",
        state,
        match=state_at(stream, seq, after=False),
        afterwards=state_at(stream, seq, after=True),
        line=line,
        replace=replace,
        replaced=replaced.event if replace and replaced else None,
        board=pages_of(state.ruleset).scoring.board_before(call, state, match, seq),
    )
