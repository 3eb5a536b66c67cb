"""What a route takes and answers, and how that reads in the OpenAPI document."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from marshmallow import Schema

from service.api.alternatives import CreationSchemas
from service.http.calls import ANYONE, Access, OrPlayer
from service.http.statuses import name_of, title_of
from service.schemas.derived import Derive, answer_schema, request_schema

JSON = "application/json"


@dataclass(frozen=True)
class Upload:
    """A body that the view reads as bytes, whatever its content type. `as_json` documents its form in JSON."""

    as_json: type[Any] | None = None


Body = type[Any] | Upload | CreationSchemas | None
Answer = type[Any] | tuple[type[Any], ...] | str | None


def schema_of(shape: type[Any], derive: Derive) -> type[Schema]:
    return shape if issubclass(shape, Schema) else derive(shape)


def _content(shape: Any, derive: Derive) -> dict[str, Any]:
    if isinstance(shape, CreationSchemas):
        shape = tuple(shape.schemas.values())
    if isinstance(shape, tuple):
        return {JSON: {"schema": {"anyOf": [schema_of(each, derive) for each in shape]}}}
    if isinstance(shape, Upload):
        return (_content(shape.as_json, derive) if shape.as_json else {}) | _content("application/octet-stream", derive)
    if isinstance(shape, str):
        return {shape: {"schema": {"type": "string", "format": "binary"}}}
    return {JSON: {"schema": schema_of(shape, derive)}}


def document(
    method: str,
    path: str,
    access: Access,
    answers: Mapping[int, Answer],
    body: Body,
    query: type[Schema] | None,
    examples: Mapping[str, Any] | None,
) -> dict[str, Any]:
    responses: dict[str, Any] = {
        str(status): {"description": title_of(status)} | ({"content": _content(shape, answer_schema)} if shape else {})
        for status, shape in answers.items()
    }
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
    if query:
        described["parameters"] = [{"in": "query", "schema": query}]
    if body:
        described["requestBody"] = {"required": True, "content": _content(body, request_schema)}
        if examples:
            described["requestBody"]["content"][JSON]["examples"] = dict(examples)
    return described
