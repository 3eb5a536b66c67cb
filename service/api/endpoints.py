"""How a route is declared: who may call it, what it takes and what it answers. The same lines document it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial, wraps
from typing import Any, cast

import msgspec
from flask import Blueprint, Flask, Response, g, request
from marshmallow import EXCLUDE, RAISE, Schema
from werkzeug.routing import BaseConverter

from service.api.shapes import JSON, Answer, Body, FromRulesets, Upload, made, schema_of
from service.commands.access import PUBLIC
from service.domain.fields import ID_PATTERN
from service.domain.refusals import NotSignedIn
from service.domain.ruleset import NamedRuleset, Rulesets
from service.events.encoding import from_json, to_json
from service.http import cookies, problems, throttles
from service.http.calls import ANYONE, Access, Call, current_service, require_admitted
from service.http.etags import etag_for, unless_held
from service.schemas.derived import request_schema

PREFIX = "/api/v1"
PDF = "application/pdf"
TOURNAMENT = "/tournaments/<id:tournament>"
MATCH = f"{TOURNAMENT}/matches/<id:match>"

_PROXIES_SCHEMES = ("basic", "digest", "negotiate", "ntlm")  # a password meant for a proxy in front
View = Callable[..., Response]


class IdConverter(BaseConverter):
    regex = ID_PATTERN


class Routes:
    def __init__(self, name: str, description: str, only_for: NamedRuleset | None = None) -> None:
        self.name, self.description, self.only_for = name, description, only_for
        self.views: list[tuple[Operation, View]] = []
        self.operation = partial(Operation, self)


@dataclass(frozen=True)
class Operation:
    """Decorates a view, which gets a `Call`, then the path's other parts, the loaded `body` and the query, by
    name. A body or an answer is a dataclass, a schema, or the media type of a file. An answer may be any of a tuple."""

    routes: Routes
    method: str
    path: str
    access: Access
    answers: Mapping[int, Answer | FromRulesets]
    body: Body | FromRulesets = None
    query: type[Schema] | None = None
    examples: Mapping[str, object] | FromRulesets | None = None
    also_refuses: Collection[int] = ()  # the statuses that its method, path and body do not imply
    costly: bool = False  # such requests take turns, as do printouts and reads of the past
    beyond_the_log: bool = False  # a read whose answer can change while the tournament's log does not

    @property
    def has_etag(self) -> bool:
        return self.method == "GET" and self.path.startswith(TOURNAMENT) and not self.beyond_the_log

    def __call__(self, view: View) -> View:
        self.routes.views.append((self, view))
        return view


def mount(app: Flask, all_routes: Iterable[Routes], rulesets: Rulesets) -> None:
    app.url_map.converters["id"] = IdConverter
    for routes in all_routes:
        app.register_blueprint(_blueprint_of(routes, rulesets))


@cache
def _blueprint_of(routes: Routes, rulesets: Rulesets) -> Blueprint:
    blueprint = Blueprint(routes.name, __name__, url_prefix=PREFIX)
    for each, view in routes.views:
        blueprint.route(each.path, methods=[each.method])(_guarded(view, each, made(each.body, rulesets)))
    return blueprint


def _guarded(view: View, operation: Operation, body: Body) -> View:
    """The view, behind its checks: the token, the game, the query and the body."""
    body_schema = schema_of(body, request_schema)() if isinstance(body, type) else body
    # A misspelt ?dry_run must not become a real write.
    query_schema = (operation.query or Schema)(unknown=EXCLUDE if operation.method == "GET" else RAISE)

    @lru_cache(maxsize=1)  # a route's requests mostly have the same query, or none
    def parameters(*query: tuple[str, str]) -> Mapping[str, Any]:
        return cast(Mapping[str, Any], query_schema.load(dict(query)))

    @wraps(view)
    def guarded(**arguments: Any) -> Response:
        tournament = arguments.pop("tournament", None)
        call = _call(tournament, operation.access, arguments.get("match"))
        g.actor = call.caller.actor and call.caller.actor.id
        require_admitted(operation.access, call.caller, tournament)
        call.require_ruleset(operation.routes.only_for)
        arguments |= parameters(*request.args.items())
        if body_schema and not isinstance(body_schema, Upload):
            arguments["body"] = body_schema.load(_json_body())
        if not (tournament and operation.has_etag):
            return in_its_turn(call, arguments)
        # A sheet of an earlier moment says whether it has been superseded, so its tag follows the whole log.
        as_of = None if PDF in operation.answers.values() else arguments.get("as_of")
        response = unless_held(_etag(call, tournament, as_of), lambda: in_its_turn(call, arguments))
        if operation.access is ANYONE and not isinstance(operation.answers[200], str):
            response.headers["Cache-Control"] = "private, no-cache"  # so that a browser sends the tag back
        return response

    def in_its_turn(call: Call, arguments: Mapping[str, Any]) -> Response:
        is_costly = operation.costly or PDF in operation.answers.values() or arguments.get("as_of")
        if not is_costly and operation.method != "GET":
            return view(call, **arguments)
        with (throttles.in_turn if is_costly else throttles.in_turn_to_read)(call.caller, call.tournament or None):
            return view(call, **arguments)

    return guarded


def _etag(call: Call, tournament: str, as_of: int | None) -> str:
    """Made without loading the tournament, and before the answer, so it is never newer than what it tags."""
    head = call.service.look_up_head(call.caller, tournament).head
    seq, log = (as_of, head.epoch) if as_of and as_of <= head.seq else (head.seq, head.hash)
    return etag_for(seq, log, call.caller, request.full_path)


def answer(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, mimetype=JSON)


def download(content: Any, media_type: str, filename: str, disposition: str = "inline") -> Response:
    """`filename` is made of ids, which need no quoting."""
    return Response(
        content, mimetype=media_type, headers={"Content-Disposition": f'{disposition}; filename="{filename}"'}
    )


def _call(tournament: str | None, access: Access, match: str | None) -> Call:
    service = current_service()
    header = request.headers.get("Authorization")
    scheme, _, token = (header or "").strip().partition(" ")
    if header is None or scheme.lower() in _PROXIES_SCHEMES:
        is_read = request.method in ("GET", "HEAD")
        caller = cookies.signed_in(service, tournament, access, match).caller if is_read else PUBLIC
        return Call(service, caller, tournament or "")
    if scheme.lower() != "bearer" or not token:
        raise NotSignedIn("token_invalid", "Send the token as 'Authorization: Bearer TOKEN'.")
    return Call(service, throttles.identify(service, token.strip()), tournament or "")


def _json_body() -> Any:
    try:
        return from_json(request.get_data().removeprefix(b"\xef\xbb\xbf"))
    except msgspec.DecodeError as error:
        raise problems.NotJson("not_json", f"The body is not JSON ({error}). Send a JSON object, in UTF-8.") from None
