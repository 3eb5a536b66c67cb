from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response

from service.api.endpoints import ANYONE, TOURNAMENT, Call, Routes, answer
from service.commands import lookups, setting_up, upkeep
from service.commands.setting_up import NewTournament
from service.projections.stored import Listing
from service.rules.odyssey.tournament.views import TournamentView
from service.rules.registry import RULESETS
from service.rules.roles import Role

routes = Routes("Tournaments", "Each tournament has a log of its own.")


@dataclass(frozen=True)
class Tournaments:
    tournaments: Sequence[Listing]


@dataclass(frozen=True)
class RulesetView:
    id: str
    name: str
    match_events: Sequence[str]
    tournament_events: Sequence[str]


@dataclass(frozen=True)
class Rulesets:
    rulesets: Sequence[RulesetView]


@routes.operation(
    "POST",
    "/tournaments",
    access=Role.ADMIN,
    body=NewTournament,
    answers={201: TournamentView, 200: TournamentView},
    examples={"club day": {"value": {"id": "spring-open", "name": "Spring Open", "level": "competition"}}},
)
def create_tournament(call: Call, body: NewTournament) -> Response:
    """Create a tournament

    The same id with the same content again answers 200 and stores nothing.
    """
    made = setting_up.create_tournament(call.service, call.caller, body)
    return answer(made.view, 201 if made.is_new else 200)


@routes.operation("GET", "/tournaments", access=ANYONE, answers={200: Tournaments})
def list_tournaments(call: Call) -> Response:
    """List tournaments, newest first

    A private one is listed only for its own tokens and the admin.
    """
    return answer(Tournaments(call.service.listings(call.caller)))


@routes.operation("GET", TOURNAMENT, access=ANYONE, answers={200: TournamentView})
def read_tournament(call: Call, tournament: str) -> Response:
    """Read a tournament, with its open disputes"""
    with call.service.reading(call.caller, tournament) as ledger:
        return answer(lookups.view_of(ledger, call.caller))


@routes.operation("DELETE", TOURNAMENT, access=Role.ADMIN, answers={204: None})
def purge_tournament(call: Call, tournament: str) -> Response:
    """Purge a tournament

    Its log and its tokens are deleted for good. Export it first.
    """
    upkeep.purge(call.service, call.caller, tournament)
    return Response(status=204)


@routes.operation("GET", "/rulesets", access=ANYONE, answers={200: Rulesets})
def list_rulesets(call: Call) -> Response:
    """List the games that the service can score"""
    views = [
        RulesetView(game.id, game.name, [e.kind for e in game.match_events], [e.kind for e in game.tournament_events])
        for game in RULESETS.values()
    ]
    return answer(Rulesets(views))
