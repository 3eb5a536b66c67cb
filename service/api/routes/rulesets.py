from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from flask import Response

from service.api.endpoints import Call, Routes, answer
from service.api.operations import ANYONE
from service.domain.fields import about
from service.domain.registry import RULESETS
from service.domain.ruleset import AnyRuleset
from service.games.cav import rules as cav

routes = Routes("Rulesets", "The games that the service knows.")


@dataclass(frozen=True)
class RulesetView:
    id: str
    name: str
    summary: str
    keeps_a_log: Annotated[bool, about("Whether a tournament can be created with it. If not, it only checks forces.")]
    match_events: Sequence[str] = ()
    tournament_events: Sequence[str] = ()

    @classmethod
    def of(cls, game: AnyRuleset) -> "RulesetView":
        events = ([kind.kind for kind in kinds] for kinds in (game.match_events, game.tournament_events))
        return cls(game.id, game.name, game.summary, True, *events)


CAV = RulesetView(cav.ID, cav.NAME, cav.SUMMARY, keeps_a_log=False)


@dataclass(frozen=True)
class Rulesets:
    rulesets: Sequence[RulesetView]


@routes.operation("GET", "/rulesets", access=ANYONE, answers={200: Rulesets})
def list_rulesets(call: Call) -> Response:
    """List the rulesets, each with its events"""
    return answer(Rulesets([*map(RulesetView.of, RULESETS.values()), CAV]))
