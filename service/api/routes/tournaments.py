from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from flask import Response

from service.api.endpoints import TOURNAMENT, Routes, answer
from service.api.reading import reads
from service.api.shapes import CreationSchemas, FromRulesets, creation_examples, each_rulesets
from service.commands import lookups, maintenance, setting_up
from service.commands.setting_up import NewTournament
from service.domain.fields import MAY_BE_ABSENT, about
from service.domain.refusals import Fault, Invalid
from service.domain.roles import Role
from service.domain.views import TournamentOutline
from service.http.calls import ANYONE, Call
from service.http.monitoring import log
from service.http.queries import TournamentsPage
from service.projections.listings import Listing
from service.projections.state import TournamentState

routes = Routes("Tournaments", "Each tournament has a log of its own, and one ruleset. A campaign is a tournament too.")

TOURNAMENT_VIEWS = each_rulesets("tournament")


@dataclass(frozen=True)
class Tournaments:
    tournaments: Sequence[Listing]
    more: Annotated[bool, about("Only with `limit`: whether it left any out."), MAY_BE_ABSENT]


@routes.operation(
    "POST",
    "/tournaments",
    access=Role.ADMIN,
    body=FromRulesets(CreationSchemas),
    answers={201: TOURNAMENT_VIEWS, 200: TOURNAMENT_VIEWS},
    examples=FromRulesets(creation_examples),
)
def create_tournament(call: Call, body: NewTournament) -> Response:
    """Create a tournament

    The same id with the same content again answers 200 and stores nothing.
    """
    made = setting_up.create_tournament(call.service, call.caller, body)
    return answer(made.view, 201 if made.is_new else 200)


@routes.operation("GET", "/tournaments", access=ANYONE, query=TournamentsPage, answers={200: Tournaments})
def list_tournaments(call: Call, after: str | None, limit: int | None) -> Response:
    """List tournaments, newest first

    A private one is listed only for its own tokens and the admin.
    """
    listings = call.service.listings(call.caller)
    ids = [None, *(listing.id for listing in listings)]
    if after not in ids:
        raise Invalid([Fault("/after", "No listed tournament has that id. It may have been deleted: start again.")])
    rest = listings[ids.index(after) :]
    return answer(Tournaments(rest[:limit], more=len(rest) > limit) if limit else {"tournaments": rest})


@reads(routes, TOURNAMENT, TOURNAMENT_VIEWS)
def read_tournament(call: Call, state: TournamentState) -> TournamentOutline:
    """Read a tournament"""
    return lookups.view_of(state, call.caller)


@routes.operation("DELETE", TOURNAMENT, access=Role.ADMIN, answers={204: None})
def purge_tournament(call: Call) -> Response:
    """Purge a tournament

    Its log and its tokens are deleted for good. Export it first.
    """
    if not maintenance.purge(*call):
        log.warning("A tournament was purged. %s", maintenance.TRACES_REMAIN)
    return Response(status=204)
