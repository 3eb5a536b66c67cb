"""Tokens that are shown again and again as QR codes: a player's card, and the invitation at the door.

Only a token's hash is stored, so these are worked out from their id and one of the service's keys. Printing again
therefore gives the same code, until it is revoked.
"""

import hmac
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from secrets import token_hex

from sqlalchemy import ColumnElement, select

from service.commands import tokens as issuing
from service.commands.access import Caller
from service.commands.service import Service
from service.commands.token_store import store_token, tokens
from service.domain.roles import Actor, Role

CARD_PREFIX, DOOR_PREFIX = "card-", "door-"  # of a token's id


def cards_for(service: Service, caller: Caller, tournament: str, names: Mapping[str, str]) -> dict[str, str]:
    """A token for each of these players, by their id. Those who have no live card get one."""
    caller.require(Role.ORGANISER, tournament)
    key = service.key("cards")
    live_cards = select(tokens.c.player_id, tokens.c.id).where(_is_live(tournament, CARD_PREFIX))
    with service.locking(caller, tournament) as connection:
        cards = {row.player_id: row.id for row in connection.execute(live_cards)}
        for player in names.keys() - cards.keys():
            actor = Actor(CARD_PREFIX + token_hex(8), names[player], Role.PLAYER, player)
            store_token(connection, Caller(actor, tournament), service.now(), _token(key, actor.id))
            cards[player] = actor.id
    return {player: _token(key, cards[player]) for player in names}


def open_door(service: Service, caller: Caller, tournament: str) -> None:
    caller.require(Role.ORGANISER, tournament)
    key, actor = service.key("cards"), Actor(DOOR_PREFIX + token_hex(8), "Sign-up", Role.INVITATION)
    with service.locking(caller, tournament) as connection:
        if not connection.scalar(select(tokens.c.id).where(_is_live(tournament, DOOR_PREFIX))):
            store_token(connection, Caller(actor, tournament), service.now(), _token(key, actor.id))


def live_invitations(service: Service, caller: Caller, tournament: str) -> dict[str, str | None]:
    """Each one's token by its id, or None for one that was shown only when it was issued."""
    return {
        each.id: _token(service.key("cards"), each.id) if each.id.startswith(DOOR_PREFIX) else None
        for each in issuing.issued(service, caller, tournament)
        if each.role is Role.INVITATION and not each.revoked_at
    }


def _is_live(tournament: str, prefix: str) -> ColumnElement[bool]:
    return (tokens.c.tournament_id == tournament) & tokens.c.revoked_at.is_(None) & tokens.c.id.startswith(prefix)


def _token(key: bytes, token_id: str) -> str:
    return f"wl_{urlsafe_b64encode(hmac.digest(key, token_id.encode(), 'sha256')[:24]).decode()}"
