"""Answering a poll with 304 while the log has not changed."""

import re
from collections.abc import Callable
from hashlib import sha256

from flask import Response, g, make_response, request
from flask.typing import ResponseReturnValue

from service.projections.digest import code_version


def etag_for(seq: int, *depends_on: object) -> str:
    """It starts with the seq of the last entry shown, so that a later answer can be told from an earlier one."""
    facts = depends_on, g.get("beside_the_log"), code_version()
    return f"{seq}.{sha256(repr(facts).encode()).hexdigest()[:32]}"


def also_depend_on(facts: object) -> None:
    """For what this request's answer shows that is not in the log. Call it before the tag is made."""
    g.beside_the_log = facts


def seq_held() -> int:
    ours = re.fullmatch(r"([0-9]{1,19})\.[0-9a-f]+", _held())
    return int(ours[1]) if ours else 0


def unless_held(etag: str, answer: Callable[[], ResponseReturnValue]) -> Response:
    response = make_response(("", 304) if request.if_none_match.contains_weak(etag) else answer())
    response.set_etag(etag)
    return response


def keep_what_is_held() -> Response:
    return unless_held(_held(), Response)


def _held() -> str:
    return next(iter(request.if_none_match.as_set(include_weak=True)), "")
