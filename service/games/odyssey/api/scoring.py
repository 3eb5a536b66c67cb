from typing import Any

from flask import Response
from marshmallow import validate

from service.api.endpoints import Routes, answer
from service.domain.fields import Malformed
from service.domain.roles import Role
from service.events.entry import Submission
from service.games.odyssey.commands.scoring import MOST_EVENTS, MatchSetUp, Scored, score
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.http import throttles
from service.http.calls import ANYONE, Call
from service.http.event_schemas import OneOfEvents
from service.schemas.derived import make_schema, request_fields
from service.schemas.fields import Items

routes = Routes("Score", "An Alpha Strike match, scored and explained with no token and no set-up.")


def _build(events: list[Submission], **set_up: Any) -> tuple[MatchSetUp, list[Submission]]:
    if any(submission.before for submission in events):
        raise Malformed("events", "Nothing is stored, so nothing is corrected. List the events in the order of play.")
    return MatchSetUp(**set_up), events


_AT_THE_TABLE = OneOfEvents([kind for kind in ODYSSEY.match_events if kind.role is Role.SCORER])
_EVENTS = Items(_AT_THE_TABLE, required=True, validate=validate.Length(max=MOST_EVENTS))
MATCH_TO_SCORE = make_schema("MatchToScore", None, {**request_fields(MatchSetUp), "events": _EVENTS}, _build)

INVENTED = {
    "scenario": "stand_up_fight",
    "forces": {
        "ada": {"name": "Ada", "units": [{"id": "wren", "chassis": "Wren", "type": "BM", "pv": 19}]},
        "bo": {"name": "Bo", "units": [{"id": "pike", "chassis": "Pike", "type": "BM", "pv": 41}]},
    },
    "events": [
        {"type": "deployment_declared", "player": "ada", "units": ["wren"]},
        {"type": "deployment_declared", "player": "bo", "units": ["pike"]},
        {"type": "unit_crippled", "owner": "bo", "unit": "pike"},
        {"type": "time_expired"},
    ],
}


@routes.operation(
    "POST",
    "/score",
    access=ANYONE,
    body=MATCH_TO_SCORE,
    answers={200: Scored},
    examples={"invented units": {"value": INVENTED}},
)
def score_match(call: Call, body: tuple[MatchSetUp, list[Submission]]) -> Response:
    """Score a match, and store nothing

    The events are those that a scorer may post, with no corrections. A list or a deployment that breaks the format's
    limits is noted rather than refused.
    """
    with throttles.current().scoring.turn():
        return answer(score(call.service, *body))
