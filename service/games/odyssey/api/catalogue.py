from flask import Response, request

from service.api.endpoints import Routes, answer
from service.api.shapes import Upload
from service.domain.roles import Role
from service.games.odyssey.commands import catalogue
from service.games.odyssey.commands.catalogue import CatalogueSummary, GeneralListChoice, Loaded
from service.http.bodies import takes_up_to
from service.http.calls import ANYONE, Call
from service.imports import limits

routes = Routes(
    "Catalogue", "Saved responses of the Master Unit List, shared by all tournaments. Nothing is ever fetched."
)

CATALOGUE = "/catalog"


@routes.operation("POST", CATALOGUE, access=Role.ADMIN, body=Upload(), answers={200: Loaded})
@takes_up_to(limits.CATALOGUE_BYTES)
def load_catalogue(call: Call) -> Response:
    """Load a QuickList response

    Its cards are added to those loaded before. A response for one faction in one era is also that faction's list.
    """
    return answer(catalogue.load_catalogue(call.service, call.caller, request.get_data()))


@routes.operation("GET", CATALOGUE, access=ANYONE, answers={200: CatalogueSummary})
def summarise_catalogue(call: Call) -> Response:
    """Summarise what is loaded"""
    return answer(catalogue.summarise_catalogue(call.service))


@routes.operation("DELETE", CATALOGUE, access=Role.ADMIN, answers={204: None})
def clear_catalogue(call: Call) -> Response:
    """Empty the catalogue

    Forces already submitted keep their cards and verdicts.
    """
    catalogue.clear_catalogue(call.service, call.caller)
    return Response(status=204)


@routes.operation(
    "PUT",
    f"{CATALOGUE}/general-lists",
    access=Role.ADMIN,
    body=GeneralListChoice,
    answers={200: CatalogueSummary},
    examples={"an invented faction": {"value": {"faction": "Marsh League", "general": "Periphery General"}}},
)
def choose_general_list(call: Call, body: GeneralListChoice) -> Response:
    """Say which general list goes with a faction, or that none does

    Until then, a unit outside the faction's own list is unchecked.
    """
    return answer(catalogue.choose_general_list(call.service, call.caller, body))
