"""Every error as an RFC 9457 problem that names its cause."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from flask import Flask, Response, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from service.events.encoding import to_json
from service.rules.fields import about
from service.rules.refusals import Fault, NotAllowed, NotFound, NotSignedIn, Refusal, Unreadable
from service.schemas.faults import misfit

MEDIA_TYPE = "application/problem+json"

log = logging.getLogger(__name__)


class NotJson(Refusal):
    """The body cannot be parsed."""


_STATUSES = {NotJson: 400, NotSignedIn: 401, NotAllowed: 403, NotFound: 404, Unreadable: 422, Refusal: 409}


@dataclass(frozen=True)
class Problem:
    title: str
    status: int
    code: Annotated[str, about("Stable: branch on this.")]
    detail: Annotated[str, about("The cause and the remedy, for a person.")]
    errors: Sequence[Fault]


def problem(status: int, code: str, detail: str, errors: Sequence[Fault] = ()) -> Response:
    response = Response(
        to_json(Problem(HTTPStatus(status).phrase, status, code, detail, errors)), status, mimetype=MEDIA_TYPE
    )
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def answer_errors_with_problems(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(ValidationError, _invalid)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _unexpected)


def _refused(refusal: Refusal) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    faults = [Fault(refusal.pointer, refusal.detail)] if refusal.pointer else []
    return problem(status, refusal.code, refusal.detail, refusal.faults if isinstance(refusal, Unreadable) else faults)


def _invalid(error: ValidationError) -> Response:
    return _refused(misfit(error))


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem(status, "method_not_allowed", f"This route takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if status == HTTPStatus.NOT_FOUND:
        return problem(status, "unknown_route", "There is no such route. /docs lists them.")
    if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return problem(
            status, "too_large", f"This route takes at most {request.max_content_length:,} bytes. Send less at once."
        )
    return problem(status, HTTPStatus(status).name.lower(), error.description or HTTPStatus(status).description)


def _unexpected(error: Exception) -> Response:
    log.error("%s %s failed", request.method, request.path, exc_info=error)
    return problem(
        500, "internal_error", "The service failed; its log says why. An event with an id is safe to send again."
    )
