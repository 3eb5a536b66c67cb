from typing import Annotated

from reports.table_sheet import render_table_sheet
from reports.table_sheet_view import TableSheet
from service.api.endpoints import MATCH, TOURNAMENT, Routes
from service.api.reading import prints, reads
from service.api.shapes import any_rulesets, each_rulesets, list_of
from service.commands import lookups
from service.domain.views import MatchOutline, Status
from service.http.calls import Call, presenter_of
from service.http.queries import AsOf, MatchFilter
from service.presenters.sheets import match_report
from service.projections.state import TournamentState

routes = Routes("Matches", "Scores, running or final.")

MatchSummary = Annotated[object, any_rulesets("match_summary")]


@reads(routes, f"{TOURNAMENT}/matches", list_of("Matches", "matches", MatchSummary), MatchFilter)
def list_matches(
    call: Call, state: TournamentState, player: str | None, round_: int | None, status: Status | None
) -> object:
    """List the matches, each with its status and result

    With filters, those that fit them all. A game without rounds has no match in any.
    """
    every = state.ruleset.match_summaries(state.tournament, state.results())
    theirs = (match for match in every if player in (None, *match.players))
    fitting = (match for match in theirs if round_ in (None, match.round))
    return {"matches": [match for match in fitting if status in (None, match.status)]}


@reads(routes, MATCH, each_rulesets("match"), AsOf)
def read_match(call: Call, state: TournamentState, match: str) -> MatchOutline:
    """Read a match"""
    return lookups.match_of(state, match)


@prints(routes, f"{MATCH}/report.pdf", render_table_sheet, "{match}-report")
def print_match_report(call: Call, state: TournamentState, match: str) -> TableSheet:
    """Print a match's report: the result, and what became of every unit, formation or platoon"""
    return match_report(presenter_of(state), state, match)
