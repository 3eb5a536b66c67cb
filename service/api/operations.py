"""What a route takes and answers, and how that reads in the OpenAPI document."""

from collections.abc import Mapping
from dataclasses import dataclass, make_dataclass
from types import GenericAlias
from typing import Any

from marshmallow import Schema

from service.api.alternatives import CreationSchemas
from service.http.calls import ANYONE, Access, OrPlayer
from service.http.statuses import name_of, title_of
from service.schemas.derived import Derive, answer_schema, request_schema

JSON = "application/json"
BYTES = "application/octet-stream"

ETAG = {"description": "Send it back as `If-None-Match`.", "schema": {"type": "string"}}
IF_NONE_MATCH = {
    "in": "header",
    "name": "If-None-Match",
    "description": "The `ETag` of an earlier answer from this address. While that still holds, the answer is 304.",
    "schema": {"type": "string"},
}


@dataclass(frozen=True)
class Upload:
    """A body that the view reads as bytes, whatever its content type. `as_json` documents its form in JSON."""

    as_json: type | None = None


Body = type | Upload | CreationSchemas | None
Answer = type | tuple[type, ...] | str | None


def list_of(name: str, member: str, item: object) -> type:
    """The shape of an answer whose one member is a list. `name` is its schema's."""
    return make_dataclass(name, [(member, GenericAlias(list, item))])


def schema_of(shape: type, derive: Derive) -> type[Schema]:
    return shape if issubclass(shape, Schema) else derive(shape)


def _content(shape: Any, derive: Derive) -> dict[str, Any]:
    if isinstance(shape, CreationSchemas):
        shape = tuple(shape.schemas.values())
    if isinstance(shape, tuple):
        return {JSON: {"schema": {"anyOf": [schema_of(each, derive) for each in shape]}}}
    if isinstance(shape, Upload):
        return (_content(shape.as_json, derive) if shape.as_json else {}) | _content(BYTES, derive)
    if isinstance(shape, str):
        # openapi-python-client goes by the first media type that it knows, and takes only this one for a file.
        return {media_type: {"schema": {"type": "string", "format": "binary"}} for media_type in (BYTES, shape)}
    return {JSON: {"schema": schema_of(shape, derive)}}


def _response(status: int, shape: Answer, has_etag: bool) -> dict[str, Any]:
    return {
        "description": f"A file, sent as `{shape}`." if isinstance(shape, str) else title_of(status),
        **({"headers": {"ETag": ETAG}} if has_etag else {}),
        **({"content": _content(shape, answer_schema)} if shape else {}),
    }


def document(
    method: str,
    path: str,
    access: Access,
    answers: Mapping[int, Answer],
    body: Body,
    query: type[Schema] | None,
    examples: Mapping[str, Any] | None,
) -> dict[str, Any]:
    has_etag = 304 in answers
    responses: dict[str, Any] = {str(status): _response(status, shape, has_etag) for status, shape in answers.items()}
    refusals = {
        400: body,
        401: True,
        403: True,
        404: "<" in path,
        409: method in ("POST", "PUT"),
        413: body,
        422: True,
        429: True,
        503: True,
    }
    responses |= {str(status): name_of(status) for status, possible in refusals.items() if possible}
    described: dict[str, Any] = {
        "security": [{}, {"token": []}] if access is ANYONE else [{"token": []}],
        "x-least-role": (access.role if isinstance(access, OrPlayer) else access).value,
        **({"x-or-own-player": True} if isinstance(access, OrPlayer) else {}),
        "responses": responses,
    }
    if parameters := [{"in": "query", "schema": query}] * bool(query) + [dict(IF_NONE_MATCH)] * has_etag:
        described["parameters"] = parameters
    if body:
        described["requestBody"] = {"required": True, "content": _content(body, request_schema)}
        if examples:
            described["requestBody"]["content"][JSON]["examples"] = dict(examples)
    return described
