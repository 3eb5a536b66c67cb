from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response

from service.api.endpoints import ANYONE, MATCH, TOURNAMENT, Call, Routes, answer
from service.api.queries import AsOf
from service.commands import lookups
from service.rules.odyssey.match.view import MatchView
from service.rules.odyssey.tournament.views import MatchSummary, match_summaries

routes = Routes("Matches", "Scores, running or final.")


@dataclass(frozen=True)
class Matches:
    matches: Sequence[MatchSummary]


@routes.operation("GET", f"{TOURNAMENT}/matches", access=ANYONE, query=AsOf, answers={200: Matches})
def list_matches(call: Call, tournament: str, as_of: int | None) -> Response:
    """List every match, with its status and scores"""
    with call.service.reading(call.caller, tournament, as_of) as ledger:
        return answer(Matches(match_summaries(ledger.tournament, ledger.reports())))


@routes.operation("GET", MATCH, access=ANYONE, query=AsOf, answers={200: MatchView})
def read_match(call: Call, tournament: str, match: str, as_of: int | None) -> Response:
    """Read a match"""
    with call.service.reading(call.caller, tournament, as_of) as ledger:
        return answer(lookups.match_of(ledger, match))
