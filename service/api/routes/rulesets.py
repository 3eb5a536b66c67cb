from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from flask import Response, current_app

from service.api.endpoints import Routes, answer
from service.api.shapes import list_of
from service.domain.fields import about
from service.http.calls import ANYONE, Call

routes = Routes("Rulesets", "The games that the service knows.")


@dataclass(frozen=True)
class RulesetView:
    id: str
    name: str
    summary: str
    keeps_a_log: Annotated[bool, about("Whether a tournament can be created with it. If not, it only checks forces.")]
    match_events: Sequence[str] = ()
    tournament_events: Sequence[str] = ()


@routes.operation("GET", "/rulesets", access=ANYONE, answers={200: list_of("Rulesets", "rulesets", RulesetView)})
def list_rulesets(call: Call) -> Response:
    """List the rulesets, each with its events"""
    return answer({"rulesets": current_app.extensions["ruleset_views"]})
