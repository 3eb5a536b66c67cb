from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from flask import Response

from reports.sheet import Paper
from reports.table_sheet import render_table_sheet
from service.api.alternatives import any_rulesets, each_rulesets
from service.api.endpoints import MATCH, PDF, TOURNAMENT, Routes, answer, download
from service.commands import lookups
from service.domain.views import Status
from service.http.calls import ANYONE, Call, presenter_of
from service.http.queries import AsOf, MatchFilter, Printing
from service.presenters.sheets import match_report

routes = Routes("Matches", "Scores, running or final.")


@dataclass(frozen=True)
class Matches:
    matches: Sequence[Annotated[object, any_rulesets("match_summary")]]


@routes.operation("GET", f"{TOURNAMENT}/matches", access=ANYONE, query=MatchFilter, answers={200: Matches})
def list_matches(
    call: Call, tournament: str, as_of: int | None, player: str | None, round_: int | None, status: Status | None
) -> Response:
    """List the matches, each with its status and result

    With filters, those that fit them all. A game without rounds has no match in any.
    """
    with call.service.reading(call.caller, tournament, as_of) as state:
        every = state.ruleset.match_summaries(state.tournament, state.results())
    theirs = (match for match in every if player in (None, *match.players))
    fitting = (match for match in theirs if round_ in (None, getattr(match, "round", None)))
    return answer(Matches([match for match in fitting if status in (None, match.status)]))


@routes.operation("GET", MATCH, access=ANYONE, query=AsOf, answers={200: each_rulesets("match")})
def read_match(call: Call, tournament: str, match: str, as_of: int | None) -> Response:
    """Read a match"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        return answer(lookups.match_of(state, match))


@routes.operation("GET", f"{MATCH}/report.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_match_report(call: Call, tournament: str, match: str, as_of: int | None, paper: Paper) -> Response:
    """Print a match's report: the result, and what became of every unit, formation or platoon"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        sheet = match_report(presenter_of(state), state, match)
    return download(render_table_sheet(sheet, paper), PDF, f"{tournament}-{match}-report.pdf")
