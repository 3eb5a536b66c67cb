"""How one route reads in the OpenAPI document."""

from typing import Any

from service.api.endpoints import Operation
from service.api.shapes import JSON, Answer, CreationSchemas, Upload, made, schema_of
from service.domain.ruleset import Rulesets
from service.http.calls import ANYONE, OrPlayer
from service.http.statuses import name_of, title_of
from service.schemas.derived import Derive, answer_schema, request_schema

BYTES = "application/octet-stream"

ETAG = {"description": "Send it back as `If-None-Match`.", "schema": {"type": "string"}}
IF_NONE_MATCH = {
    "in": "header",
    "name": "If-None-Match",
    "description": "The `ETag` of an earlier answer from this address. While that still holds, the answer is 304.",
    "schema": {"type": "string"},
}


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


def document(operation: Operation, rulesets: Rulesets) -> dict[str, Any]:
    access, query, has_etag = operation.access, operation.query, operation.has_etag
    body, examples = made(operation.body, rulesets), made(operation.examples, rulesets)
    answers = {status: made(shape, rulesets) for status, shape in operation.answers.items()}
    answers |= {304: None} if has_etag else {}
    responses: dict[str, Any] = {str(status): _response(status, shape, has_etag) for status, shape in answers.items()}
    refusals = {
        400: body,
        401: True,
        403: True,
        404: "<" in operation.path,
        409: operation.method in ("POST", "PUT"),
        413: body,
        422: True,
        429: True,
        503: True,
    } | dict.fromkeys(operation.also_refuses, True)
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
