from typing import get_args

from flask import Response, current_app
from marshmallow import fields

from service.api.endpoints import TOURNAMENT, Routes, answer
from service.commands import reading_feed
from service.http.calls import ANYONE, Call
from service.http.queries import FeedPage
from service.projections.feed import Reach
from service.projections.notices import Notice
from service.schemas.derived import answer_schema, make_schema
from service.schemas.fields import Either

routes = Routes("Feed", "What has happened, in order.")

# Put together here, since no schema can be derived from a union of dataclasses.
_NOTICE = Either([fields.Nested(answer_schema(kind)) for kind in get_args(Notice)])
FEED = make_schema("Feed", None, {**answer_schema(Reach)().fields, "notices": fields.List(_NOTICE, required=True)})


@routes.operation("GET", f"{TOURNAMENT}/feed", access=ANYONE, query=FeedPage, answers={200: FEED})
def read_feed(call: Call, after: int, limit: int) -> Response:
    """Read what has happened since an entry

    Pairings, results, clocks and finalizing, each as a sentence and as data. Send each answer's `as_of` as the next
    `after`, and nothing is missed or repeated.
    """
    announcers = current_app.extensions["announcers"]
    return answer(reading_feed.feed(*call, announcers, after, limit))
