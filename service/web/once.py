"""Storing a form once, however often it is sent.

Pages are never cached, so Back fetches a form anew. Its nonce is therefore kept in its address: Back, a reload and a
duplicated tab all reach the same form, and only following a link to it again begins another.
"""

import re
from functools import wraps
from hashlib import sha256
from itertools import count, takewhile
from secrets import token_hex
from urllib.parse import urlencode

from flask import redirect, request

from service.commands.previewing import described
from service.http.calls import Call
from service.web import once
from service.web.pages import Page, View, render


def nonce() -> str:
    """The one that the form was sent with, or else a new one."""
    return _given() or token_hex(8)


def key(*choices: object) -> str:
    """An id for what this form stores. The same choices on the same form give the same id."""
    return sha256(repr((nonce(), request.path, choices)).encode()).hexdigest()[:24]


def part(key: str, position: int) -> str:
    """The id of each entry, where a form stores several."""
    return f"{key}-{position}"


def is_part(id_: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{24}-\d+", id_))


def addressed(view: View) -> View:
    """For the view of a form: sends a browser that comes without a nonce on to an address that has one."""

    @wraps(view)
    def with_a_nonce(*arguments: object, **parts: object) -> Page:
        if request.method == "GET" and not _given():
            return redirect(this_page(nonce=nonce()), 303)
        return view(*arguments, **parts)

    return with_a_nonce


def this_page(**changes: object) -> str:
    """Its address, with these parts of the query replaced, or for None, left out."""
    kept = [(name, value) for name, value in request.args.items(multi=True) if name not in changes]
    query = urlencode([*kept, *((name, value) for name, value in changes.items() if value is not None)])
    return request.root_path + request.path + f"?{query}" * bool(query)


def _given() -> str | None:
    given = request.form.get("nonce") or request.args.get("nonce", "")
    return given if re.fullmatch(r"[0-9a-f]{8,16}", given) else None


def stored_already(
    call: Call, match: str | None, key: str, back: str, frame: str = "console/frame.html"
) -> Page | None:
    """Says what the form with this key stored, if it has stored anything."""
    with call.reading() as state:
        timeline = state.stream(match).timeline
        ids = takewhile(timeline.by_id.__contains__, (once.part(key, position) for position in count()))
        stored = [described(state, timeline.by_id[id_]) for id_ in ids]
    if not stored:
        return None
    return render(
        "stored_already.html", state, stored=stored, voided=timeline.voided_by, back=back, frame=frame, errors={}
    )
