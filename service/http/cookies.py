"""A browser's tokens. The API takes them for reading only: links to printouts work, and no other site can write."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from flask import current_app, request
from werkzeug.wrappers import Response

from service.commands.access import PUBLIC, Caller
from service.commands.service import Service
from service.domain.refusals import NotSignedIn, TooMany
from service.domain.roles import Role
from service.http import throttles
from service.http.calls import ANYONE, Access, is_admitted

# One of each kind, so that an organiser who tries a QR code is not signed out of the console. A player has one for each
# tournament, since they may sign up for one while another goes on.
STAFF, TABLE, INVITATION, READER = "warledger", "warledger_table", "warledger_invitation", "warledger_reader"
SIGN_UP = "warledger_sign_up"  # no token: the key with which this phone can repeat its sign-up
_PLAYER = "warledger_player_"
LIFETIME = timedelta(days=7)
PLAYERS_LIFETIME = timedelta(days=180)  # from signing up beforehand to saving a receipt afterwards


class SignedIn(NamedTuple):
    caller: Caller
    token: str = ""


def of_player(tournament: str) -> str:
    return _PLAYER + tournament


def signed_in(service: Service, tournament: str | None, access: Access = ANYONE, match: str | None = None) -> SignedIn:
    """The first of the browser's tokens that opens this address, or else the nearest to it."""
    needed = Role.READER if access is ANYONE else access
    passed_over = []
    for holder in _held(service, tournament):
        if is_admitted(needed, holder.caller, tournament) and holder.caller.match in (None, match):
            return holder
        passed_over.append(holder)
    entitled = (holder for holder in passed_over if holder.caller.holds(Role.READER, tournament))
    others = (holder for holder in passed_over if not holder.caller.holds(Role.INVITATION, holder.caller.tournament))
    return next(entitled, None) or next(others, SignedIn(PUBLIC))


def _held(service: Service, tournament: str | None) -> Iterator[SignedIn]:
    """A token that has been revoked counts as none."""
    own = [of_player(tournament)] if tournament else [name for name in request.cookies if name.startswith(_PLAYER)]
    names = (STAFF, TABLE, *own[:1], INVITATION, READER)
    for token in filter(None, map(request.cookies.get, names)):
        try:
            yield SignedIn(throttles.identify(service, token), token)
        except (NotSignedIn, TooMany):
            continue


def remember(response: Response, holder: SignedIn) -> None:
    caller, tournament = holder.caller, holder.caller.tournament
    if tournament and caller.player_in(tournament):
        name, lifetime = of_player(tournament), PLAYERS_LIFETIME
    else:
        by_role = {Role.INVITATION: INVITATION, Role.READER: READER}.get(caller.actor.role) if caller.actor else None
        name, lifetime = by_role or (TABLE if caller.match else STAFF), LIFETIME
    keep(response, name, holder.token, lifetime)


def keep(response: Response, name: str, value: str, lifetime: timedelta = LIFETIME) -> None:
    secure = request.is_secure or (current_app.config["PUBLIC_URL"] or "").startswith("https:")
    response.set_cookie(name, value, lifetime, httponly=True, samesite="Lax", secure=secure)


def forget(response: Response, *names: str) -> None:
    for name in names:
        response.delete_cookie(name, httponly=True, samesite="Lax")
