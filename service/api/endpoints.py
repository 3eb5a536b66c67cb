"""How a route is declared: who may call it, what it takes and what it answers. The same lines document it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any

import msgspec
from flask import Response, current_app, g, request
from flask_smorest import Blueprint
from marshmallow import EXCLUDE, RAISE, Schema

from service.api.operations import JSON, Answer, Body, Open, Upload, document, schema_of
from service.commands.access import PUBLIC, Caller
from service.commands.service import Service
from service.domain.refusals import NotFound, NotSignedIn
from service.domain.roles import Role
from service.domain.ruleset import AnyRuleset
from service.events.encoding import from_json, to_json
from service.http import cookies, problems, throttles
from service.schemas.derived import request_schema

PDF = "application/pdf"
TOURNAMENT = "/tournaments/<id:tournament>"
MATCH = f"{TOURNAMENT}/matches/<id:match>"

_PROXIES_SCHEMES = ("basic", "digest", "negotiate", "ntlm")  # a password meant for a proxy in front
View = Callable[..., Response]


@dataclass(frozen=True)
class Call:
    """What every view needs."""

    service: Service
    caller: Caller

    def require_ruleset(self, tournament: str | None, ruleset: AnyRuleset | None) -> None:
        if (
            tournament
            and ruleset
            and (found := self.service.look_up_head(self.caller, tournament).ruleset) is not ruleset
        ):
            raise NotFound(
                "wrong_ruleset", f"This address is for {ruleset.name}, and '{tournament}' is for {found.name}."
            )


class Routes(Blueprint):  # type: ignore[misc]
    def __init__(self, name: str, description: str, only_for: AnyRuleset | None = None) -> None:
        self.only_for = only_for
        super().__init__(name, __name__, url_prefix="/api/v1", description=description)

    def operation(
        self,
        method: str,
        path: str,
        *,
        access: Role | Open,
        answers: Mapping[int, Answer],
        body: Body = None,
        query: type[Schema] | None = None,
        examples: Mapping[str, Any] | None = None,
        costly: bool = False,
    ) -> Callable[[View], View]:
        """A body or an answer is a dataclass, a schema, or the media type of a file. An answer may be any of a tuple.

        The view gets a `Call`, then the path's parts, the loaded `body` and the query's parameters, by name.
        Printouts, reads of the past and whatever else is `costly` take turns.
        """
        body_schema = schema_of(body, request_schema)() if isinstance(body, type) else body
        # A misspelt ?dry_run must not become a real write.
        query_schema = query or Schema
        query_loader = query_schema(unknown=EXCLUDE if method == "GET" else RAISE)
        no_query = cache(lambda: query_loader.load({}))

        def register(view: View) -> View:
            @wraps(view)
            def guarded(**arguments: Any) -> Response:
                call = _call(arguments.get("tournament"))
                g.actor = call.caller.actor and call.caller.actor.id
                if isinstance(access, Role):
                    call.caller.require(access, arguments.get("tournament"))
                call.require_ruleset(arguments.get("tournament"), self.only_for)
                arguments |= query_loader.load(request.args) if request.query_string else no_query()
                if body_schema and not isinstance(body_schema, Upload):
                    arguments["body"] = body_schema.load(_json_body())
                is_costly = costly or PDF in answers.values() or arguments.get("as_of")
                if not is_costly and method != "GET":
                    return view(call, **arguments)
                in_turn = throttles.in_turn if is_costly else throttles.in_turn_to_read
                with in_turn(call.caller, arguments.get("tournament")):
                    return view(call, **arguments)

            guarded.access = access  # type: ignore[attr-defined]
            documented = self.doc(
                operationId=view.__name__, **document(method, path, access, answers, body, query, examples)
            )
            self.route(path, methods=[method])(documented(guarded))
            return view

        return register


def answer(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, mimetype=JSON)


def download(content: Any, media_type: str, filename: str, disposition: str = "inline") -> Response:
    """`filename` is made of ids, which need no quoting."""
    return Response(
        content, mimetype=media_type, headers={"Content-Disposition": f'{disposition}; filename="{filename}"'}
    )


def _call(tournament: str | None) -> Call:
    service: Service = current_app.extensions["warledger"]
    header = request.headers.get("Authorization")
    scheme, _, token = (header or "").strip().partition(" ")
    if header is None or scheme.lower() in _PROXIES_SCHEMES:
        is_read = request.method in ("GET", "HEAD")
        return Call(service, cookies.signed_in(service, tournament).caller if is_read else PUBLIC)
    if scheme.lower() != "bearer" or not token:
        raise NotSignedIn("token_invalid", "Send the token as 'Authorization: Bearer TOKEN'.")
    return Call(service, throttles.identify(service, token.strip()))


def _json_body() -> Any:
    try:
        return from_json(request.get_data().removeprefix(b"\xef\xbb\xbf"))
    except msgspec.DecodeError as error:
        raise problems.NotJson("not_json", f"The body is not JSON ({error}). Send a JSON object, in UTF-8.") from None
