"""How large a request's body may be. The server asks before it buffers one, and Flask before it reads one."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, current_app, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

V = TypeVar("V", bound=Callable[..., object])

MAX_BODY_BYTES = 2 * 1024 * 1024
MAX_FORM_FIELDS = 20_000  # several for each player of the largest tournament


def takes_up_to(size: int) -> Callable[[V], V]:
    """For a view that takes more than `MAX_BODY_BYTES`. It goes below the decorator that declares the route."""

    def mark(view: V) -> V:
        vars(view)["largest_body"] = size
        return view

    return mark


def limit_bodies(app: Flask) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, MAX_FORM_MEMORY_SIZE=None)
    app.before_request(_raise_the_limit)


def largest_body(app: Flask, method: str, path: str) -> int:
    try:
        endpoint, _ = app.url_map.bind("").match(path, method)
    except HTTPException:
        return MAX_BODY_BYTES
    return _largest_for(app, endpoint)


def limit_fields() -> None:
    """For a page, before it reads its form. Werkzeug counts only the fields of a multipart one."""
    if request.mimetype == "application/x-www-form-urlencoded" and request.get_data().count(b"&") >= MAX_FORM_FIELDS:
        request.max_form_parts = MAX_FORM_FIELDS  # for the message
        raise RequestEntityTooLarge


def _raise_the_limit() -> None:
    if (request.content_length or 0) > MAX_BODY_BYTES and request.endpoint:
        request.max_content_length = _largest_for(current_app, request.endpoint)


def _largest_for(app: Flask, endpoint: str) -> int:
    return int(getattr(app.view_functions[endpoint], "largest_body", MAX_BODY_BYTES))
