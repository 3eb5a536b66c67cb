"""Every error as an RFC 9457 problem that names its cause."""

import errno
from collections.abc import Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from flask import Flask, Response, g, request
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, RequestEntityTooLarge

from service.domain.fields import about
from service.domain.refusals import Fault, NotAllowed, NotFound, NotSignedIn, Refusal, TooMany, Unreadable
from service.events.encoding import to_json
from service.events.errors import Unavailable
from service.http.monitoring import log
from service.http.statuses import name_of, title_of
from service.schemas.faults import misfit

RETRY_SECONDS = 2
MEDIA_TYPE = "application/problem+json"
INTERNAL_ERROR = "The service failed; its log says why. An event with an id is safe to send again."


class NotJson(Refusal):
    """The body cannot be parsed."""


_STATUSES = {
    NotJson: 400,
    NotSignedIn: 401,
    NotAllowed: 403,
    NotFound: 404,
    Unreadable: 422,
    TooMany: 429,
    Refusal: 409,
}


@dataclass(frozen=True)
class Problem:
    title: str
    status: int
    code: Annotated[str, about("Stable: branch on this. docs/errors.md lists them.")]
    detail: Annotated[str, about("The cause and the remedy, for a person.")]
    errors: Sequence[Fault]


def status_of(refusal: type[Refusal]) -> int:
    return next(status for kind, status in _STATUSES.items() if issubclass(refusal, kind))


def document(status: int, code: str, detail: str, errors: Sequence[Fault] = ()) -> bytes:
    return to_json(Problem(title_of(status), status, code, detail, errors))


def problem(status: int, code: str, detail: str, errors: Sequence[Fault] = ()) -> Response:
    g.problem = code
    response = Response(document(status, code, detail, errors), status, mimetype=MEDIA_TYPE)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def answer_errors_with_problems(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(OSError, _machine_fault)
    app.register_error_handler(ValidationError, lambda error: _refused(misfit(error)))
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _unexpected)


def _refused(refusal: Refusal) -> Response:
    if isinstance(refusal, Unreadable):
        faults = [Fault((refusal.pointer or "") + fault.pointer, fault.detail) for fault in refusal.faults]
    else:
        faults = [Fault(refusal.pointer, refusal.detail)] if refusal.pointer else []
    response = problem(status_of(type(refusal)), refusal.code, refusal.detail, faults)
    if isinstance(refusal, TooMany):
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def _unavailable(fault: Unavailable) -> Response:
    log.warning("%s (%s)", fault, str(fault.__cause__).strip())
    response = problem(
        503, "unavailable", f"{fault} Nothing is half stored, and an event with an id is safe to send again."
    )
    response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _machine_fault(error: OSError) -> Response:
    """Uploads and replays use temporary files."""
    if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS):
        return _unexpected(error)
    fault = Unavailable("The server's disk is full or read-only.")
    fault.__cause__ = error
    return _unavailable(fault)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem(405, "method_not_allowed", f"This route takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if status == HTTPStatus.NOT_FOUND:
        return problem(404, "unknown_route", "There is no such route. /docs lists them.")
    if isinstance(error, RequestEntityTooLarge):
        return problem(413, "too_large", f"This route takes at most {_limit_passed()}. Send less at once.")
    return problem(status, name_of(status).lower(), error.description or HTTPStatus(status).description)


def _limit_passed() -> str:
    size, most = request.content_length, request.max_content_length
    if size and most and size <= most:
        return f"{request.max_form_parts:,} fields"
    return f"{most:,} bytes"


def _unexpected(error: Exception) -> Response:
    log.error("%s %s failed", request.method, request.path, exc_info=error)
    return problem(500, "internal_error", INTERNAL_ERROR)
