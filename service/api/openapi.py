"""The OpenAPI document, generated from the routes and schemas."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

import yaml
from flask import Flask
from flask_smorest import Api, Blueprint
from marshmallow import fields

from service.api.endpoints import PREFIX, IdConverter, Routes
from service.api.narrowing import narrow, one_by_type
from service.api.operations import document
from service.api.shapes import views_of
from service.domain.event import AnyEvent
from service.domain.fields import ID_PATTERN
from service.domain.ruleset import Rulesets
from service.events.corrections import with_void
from service.events.encoding import from_json, to_json
from service.http import problems
from service.http.event_schemas import OneOfEvents, example_of
from service.http.statuses import name_of
from service.schemas.derived import answer_schema
from service.schemas.fields import Either, ViewOfAnyRuleset

DESCRIPTION = """\
An event-sourced scoring service for tabletop wargame tournaments.

Send a token as `Authorization: Bearer TOKEN`. Each operation's `x-least-role` says whose it must be: `scorer`,
`judge`, `organiser` or `admin`, in rising order. `anyone` needs none, unless the tournament is private; then a `reader`
will do. With `x-or-own-player`, a `player` may also use it for what is their own. An `invitation` only signs up.

A refused request stores nothing. Answers may gain fields and enum values. The examples' players and units are invented.
"""

REFUSALS = {
    400: "The body is not JSON.",
    401: "It takes a token, or the one sent is unknown or revoked.",
    403: "The token does not allow it.",
    404: "Something in the address does not exist.",
    409: "Well formed, but the rules or the state refuse it.",
    413: "The body is too large.",
    422: "It does not fit the schema.",
    429: "Too many reads at once, or too many wrong tokens or sign-ups. See Retry-After.",
    503: "The database is locked, full or unreachable. See Retry-After.",
}
RETRY_AFTER = {"description": "The seconds to wait before asking again.", "schema": {"type": "integer"}}


class WarledgerApi(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_responses(self) -> None:
        for status, description in REFUSALS.items():
            content = {problems.MEDIA_TYPE: {"schema": answer_schema(problems.Problem)}}
            headers = {"headers": {"Retry-After": RETRY_AFTER}} if status in (429, 503) else {}
            self.spec.components.response(name_of(status), {"description": description, **headers, "content": content})


def describe(all_routes: Iterable[Routes], rulesets: Rulesets) -> str:
    """In YAML. flask-smorest documents what is mounted, so it gets an application that serves nothing."""
    app = Flask(__name__)
    app.url_map.converters["id"] = IdConverter
    app.config.update(API_TITLE="Warledger", API_VERSION=version("warledger"), OPENAPI_VERSION="3.1.0")
    api = WarledgerApi(app, spec_kwargs={"info": {"description": DESCRIPTION}})
    api.register_converter(IdConverter, lambda _: {"type": "string", "pattern": f"^{ID_PATTERN}$"})
    api.ma_plugin.converter.add_attribute_function(
        lambda converter, field, **_: _document_alternatives(converter, field, rulesets)
    )
    api.ma_plugin.converter.add_attribute_function(_word_the_default)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for routes in all_routes:
        api.register_blueprint(_documented(routes, rulesets))
    narrow(api, rulesets)
    return _as_yaml(api)


def _documented(routes: Routes, rulesets: Rulesets) -> Blueprint:
    blueprint = Blueprint(routes.name, __name__, url_prefix=PREFIX, description=routes.description)
    for each, view in routes.views:
        described = document(each, rulesets)
        blueprint.route(each.path, methods=[each.method])(blueprint.doc(operationId=view.__name__, **described)(view))
    return blueprint


def _word_the_default(converter: object, field: fields.Field[Any], ret: dict[str, Any]) -> dict[str, Any]:
    """A field with a `default` is one that openapi-typescript makes its caller send. `ret` is the schema so far."""
    if "default" not in field.metadata:
        return {}
    default = to_json(ret.pop("default")).decode()
    return {"description": f"{ret.get('description', '')} Default: `{default}`.".lstrip()}


def _document_alternatives(converter: Any, field: fields.Field[Any], rulesets: Rulesets) -> dict[str, Any]:
    """apispec alone would document either as an empty object."""
    if isinstance(field, ViewOfAnyRuleset):
        views = [fields.Nested(answer_schema(view)) for view in views_of(rulesets, field.view)]
        field = Either([*views], allow_none=field.allow_none)
    if isinstance(field, Either):
        return {"anyOf": [*map(converter.field2property, field.options), *[{"type": "null"}] * field.allow_none]}
    if not isinstance(field, OneOfEvents):
        return {}
    references = {}
    for kind in field.kinds:
        reference = references[kind.kind] = converter.resolve_nested_schema(field.schemas[kind.kind])["$ref"]
        converter.spec.components.schemas[reference.rpartition("/")[2]].update(
            {
                "examples": [example_of(kind)],
                "x-least-role": kind.role.value,
                "x-rulesets": _rulesets_with(kind, rulesets),
            }
        )
    return one_by_type(references)


def _rulesets_with(kind: type[AnyEvent], rulesets: Rulesets) -> list[str]:
    return [game.id for game in rulesets if kind in with_void([*game.match_events, *game.tournament_events])]


def _as_yaml(api: Api) -> str:
    plain = from_json(to_json(api.spec.to_dict()))
    ordered = {key: plain[key] for key in ("openapi", "info", "tags", "paths", "components")}
    text = yaml.safe_dump(ordered, sort_keys=False, allow_unicode=True, width=120)
    return f"# Generated by `make openapi`. Do not edit.\n{text}"
