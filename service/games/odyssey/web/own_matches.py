"""What a player does about one of their own matches: report, concede, read its story, and contest.

None of these forms needs a nonce. Each asks afterwards whether the match says what was sent, however it came to.
"""

from collections.abc import Mapping

from flask import request

from service.commands import lookups, posting
from service.commands.own_matches import is_secret_from, require_at_table
from service.commands.posting import Batch
from service.domain.refusals import ignoring
from service.domain.roles import Role
from service.games.odyssey.rules.match.contests import why_not_contest
from service.games.odyssey.rules.match.reports import ResultReported
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.slip_scores import declared as result_from
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.results import standing_result
from service.games.odyssey.state import OdysseyState
from service.games.odyssey.web.result_form import (
    MATCH_EVENTS,
    REFUSALS_AT,
    box_inputs,
    by_pointer,
    declared,
    result_inputs,
)
from service.http.calls import Call
from service.projections.story import story_of
from service.web import forms
from service.web.pages import OWN, Page, Pages, go_to, render

pages = Pages("own_matches", ODYSSEY)

OWN_MATCH = f"{OWN}/matches/<id:match>"


@pages.live(OWN_MATCH, Role.PLAYER)
def story(call: Call, state: OdysseyState, match: str) -> Page:
    played, view = _own(call, state, match), lookups.match_of(state, match)
    standing = standing_result(state.tournament, state.results(), match)
    is_secret = is_secret_from(state, call.player, match)
    return render(
        "odyssey/own/match.html",
        state,
        table=played.fixture,
        view=view,
        verdict=state.ruleset.verdict(state.tournament, played),
        story=None if is_secret else story_of(state, match, for_player=True),
        may_contest=not (state.tournament.final or why_not_contest(played, standing, call.player)),
    )


@pages.form(f"{OWN_MATCH}/report", Role.PLAYER)
def report(call: Call, match: str) -> Page:
    sent = None
    if forms.posted():
        with forms.collecting(REFUSALS_AT):
            submission = MATCH_EVENTS.deserialize(declared(request.form, "result_reported", player=call.player))
            sent = submission.event
            with call.reading_as(ODYSSEY) as state:
                played = _own(call, state, match)
            if "confirms" in request.form and played.takes_reports and not _confirms(played, sent):
                return go_to("phones.own_page", done="report_changed")
            if not _has_reported(played, sent):
                posting.post(*call, match, Batch([submission]))
    with call.reading_as(ODYSSEY) as state:
        played = _own(call, state, match)
        if sent and (not forms.errors or (played.agreed and _has_reported(played, sent))):
            return go_to("phones.own_page")
        table, reports = played.fixture, played.reports
        known = reports.get(call.player) or reports.get(table.opponent_of(call.player)) or played.finished_log()
        return render(
            "odyssey/own/report.html",
            state,
            table=table,
            is_open=played.takes_reports and _is_playable(state, match),
            inputs=result_inputs(table, known),
            boxes=box_inputs(table, by_pointer(table.names)),
        )


@pages.form(f"{OWN_MATCH}/concede", Role.PLAYER)
def concede(call: Call, match: str) -> Page:
    with call.reading_as(ODYSSEY) as state:
        played = _own(call, state, match)
    is_open = played.in_play and _is_playable(state, match)
    if is_open and forms.posted():
        with ignoring("play_ended"):
            _post(call, match, {"type": "match_forfeited", "cause": "left_table"})
    if forms.posted() and (is_open or played.forfeit_award):
        return go_to("phones.own_page")
    return render("odyssey/own/concede.html", state, table=played.fixture, is_open=is_open)


@pages.form(f"{OWN_MATCH}/contest", Role.PLAYER)
def contest(call: Call, match: str) -> Page:
    if forms.posted():
        with forms.collecting():
            _post(call, match, {"type": "result_contested"})
    with call.reading_as(ODYSSEY) as state:
        played, standing = _own(call, state, match), standing_result(state.tournament, state.results(), match)
        if call.player in played.contests:
            return go_to("own_matches.story", match=match)
        refusal = why_not_contest(played, standing, call.player)
        return render("odyssey/own/contest.html", state, table=played.fixture, standing=standing, refusal=refusal)


def _own(call: Call, state: OdysseyState, match: str) -> Match:
    require_at_table(state, call.player, match)
    return state.match(match)


def _is_playable(state: OdysseyState, match: str) -> bool:
    tournament = state.tournament
    return tournament.is_current(match) and not (tournament.final or tournament.fixtures[match].withdrawn)


def _has_reported(match: Match, report: ResultReported) -> bool:
    """A report that adds tie-break boxes says more than the same one without."""
    latest = _same_as(report, match, report.player)
    adds_boxes = match.takes_reports and any(score.boxes for score in report.scores.values())
    return latest is not None and (bool(latest.tie_break) or not adds_boxes)


def _confirms(match: Match, report: ResultReported) -> bool:
    return _same_as(report, match, match.fixture.opponent_of(report.player)) is not None


def _same_as(report: ResultReported, match: Match, player: str) -> Result | None:
    """That player's latest report, if it says the same."""
    latest = match.reports.get(player)
    result = result_from(match.fixture, report.winner, report.scores, draw=report.draw)
    return latest if latest and latest.agrees_with(result) else None


def _post(call: Call, match: str, fixed: Mapping[str, str]) -> None:
    event = forms.event_from(MATCH_EVENTS, request.form, player=call.player, **fixed)
    posting.post(*call, match, Batch([MATCH_EVENTS.deserialize(event)]))
