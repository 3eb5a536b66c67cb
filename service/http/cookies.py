"""A browser's tokens. The API takes them for reading only: links to printouts work, and no other site can write."""

from datetime import timedelta
from typing import NamedTuple

from flask import current_app, request
from werkzeug.wrappers import Response

from service.commands.access import PUBLIC, Caller
from service.commands.service import Service
from service.domain.refusals import NotSignedIn, TooMany
from service.domain.roles import Role
from service.http import throttles

# Two, so that an organiser who tries a table's QR code is not signed out of the console.
STAFF, TABLE = "warledger", "warledger_table"
LIFETIME = timedelta(days=7)


class SignedIn(NamedTuple):
    caller: Caller
    token: str = ""


def signed_in(service: Service, tournament: str | None) -> SignedIn:
    """A token that has been revoked counts as none."""
    held = []
    for token in filter(None, map(request.cookies.get, (STAFF, TABLE))):
        try:
            held.append(SignedIn(throttles.identify(service, token), token))
        except (NotSignedIn, TooMany):
            continue
    entitled = (holder for holder in held if holder.caller.holds(Role.READER, tournament))
    return next(entitled, held[0] if held else SignedIn(PUBLIC))


def remember(response: Response, holder: SignedIn) -> None:
    name = TABLE if holder.caller.match else STAFF
    secure = request.is_secure or (current_app.config["PUBLIC_URL"] or "").startswith("https:")
    response.set_cookie(name, holder.token, LIFETIME, httponly=True, samesite="Lax", secure=secure)


def forget(response: Response) -> None:
    for name in (STAFF, TABLE):
        response.delete_cookie(name, httponly=True, samesite="Lax")
