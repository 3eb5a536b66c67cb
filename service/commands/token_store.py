"""The table of tokens. Only their hashes are stored, and outside the log, so that an export gives nothing away."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from secrets import token_urlsafe
from typing import Annotated

from sqlalchemy import Column, Connection, Index, String, Table, Text, bindparam, insert, select

from service.commands.access import Caller
from service.domain.fields import about
from service.domain.refusals import NotSignedIn
from service.domain.roles import Actor, Role
from service.events.statements import Statement
from service.events.tables import metadata, owned_by_tournament

tokens = Table(
    "tokens",
    metadata,
    Column("id", String(64), primary_key=True),
    owned_by_tournament(primary_key=False),  # null for the admin's
    Column("hash", String(64), nullable=False, unique=True),
    Column("role", String(16), nullable=False),
    Column("name", Text, nullable=False),
    Column("match_id", String(64)),
    Column("player_id", String(64)),
    Column("created_at", String(32), nullable=False),
    Column("revoked_at", String(32)),
    Index("ix_tokens_tournament_id", "tournament_id"),
)

_HOLDER = Statement(
    select(
        tokens.c.id, tokens.c.name, tokens.c.role, tokens.c.player_id, tokens.c.tournament_id, tokens.c.match_id
    ).where(tokens.c.hash == bindparam("hash"), tokens.c.revoked_at.is_(None))
)


@dataclass(frozen=True)
class TokenView:
    id: str
    role: Role
    name: str
    match: str | None
    player: str | None
    created_at: datetime
    revoked_at: datetime | None


@dataclass(frozen=True)
class IssuedToken(TokenView):
    token: Annotated[str, about("Shown this once.")]


def random_token() -> str:
    return f"wl_{token_urlsafe(24)}"


def hash_of(token: str) -> str:
    """A token is 192 random bits, so a slow password hash would add nothing."""
    return sha256(token.encode(errors="replace")).hexdigest()


def store_token(connection: Connection, holder: Caller, now: datetime, token: str | None = None) -> IssuedToken:
    actor, token = holder.actor, token or random_token()
    assert actor
    connection.execute(
        insert(tokens).values(
            id=actor.id,
            tournament_id=holder.tournament,
            hash=hash_of(token),
            role=actor.role.value,
            name=actor.name,
            match_id=holder.match,
            player_id=actor.player,
            created_at=now.isoformat(),
        )
    )
    return IssuedToken(actor.id, actor.role, actor.name, holder.match, actor.player, now, None, token)


def holder_of(connection: Connection, digest: str) -> Caller:
    for holder, name, role, player, tournament, match in _HOLDER.rows(connection, hash=digest):
        return Caller(Actor(holder, name, Role(role), player), tournament, match, digest)
    raise invalid_token()


def require_still_valid(connection: Connection, caller: Caller) -> None:
    """Inside a write's transaction: the token may have been revoked while the request waited for its lock."""
    if caller.token_hash:
        holder_of(connection, caller.token_hash)


def invalid_token() -> NotSignedIn:
    return NotSignedIn(
        "token_invalid", "This token or link is unknown, used up or revoked. Ask the organiser for a new one."
    )
