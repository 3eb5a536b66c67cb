"""Issuing, recognising and revoking tokens."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from hmac import compare_digest
from secrets import token_hex
from typing import Annotated, Literal

from sqlalchemy import delete, select, update

from service.commands.access import ADMIN, Caller
from service.commands.service import Service
from service.commands.token_store import IssuedToken, TokenView, hash_of, holder_of, invalid_token, store_token, tokens
from service.domain.fields import Id, Malformed, Name, about
from service.domain.refusals import NotFound, Refusal
from service.domain.roles import SLIP_CODE_PREFIX, Actor, Role

_LINK = "sign-in-link"  # the id of the code in the link that `serve` prints


@dataclass(frozen=True)
class NewToken:
    role: Literal["organiser", "judge", "scorer", "player", "invitation", "reader"]
    name: Annotated[Name, about("Who holds it. Every entry made with it carries this name.")]
    match: Annotated[Id | None, about("Limits a scorer to one match.")] = None
    player: Annotated[Id | None, about("Whose it is, for the role `player`.")] = None

    def __post_init__(self) -> None:
        if self.match and Role(self.role) is not Role.SCORER:
            raise Malformed("match", "Only a scorer's token can be limited to one match.")
        if bool(self.player) != (Role(self.role) is Role.PLAYER):
            raise Malformed("player", "A token names a player if its role is player, and not otherwise.")


def identify(service: Service, token: str) -> Caller:
    digest = hash_of(token)
    if service.admin_token and compare_digest(digest, hash_of(service.admin_token)):
        return ADMIN
    with service.database.querying() as connection:
        caller = holder_of(connection, digest)
    # An admin token from the environment replaces the stored ones.
    if (caller.actor and caller.actor.id == _LINK) or (service.admin_token and caller.holds(Role.ADMIN, None)):
        raise invalid_token()
    return caller


def role_once_held(service: Service, token: str) -> Role | None:
    """Even if it has been revoked."""
    with service.database.querying() as connection:
        role = connection.scalar(select(tokens.c.role).where(tokens.c.hash == hash_of(token)))
    return Role(role) if role else None


def issue(service: Service, caller: Caller, tournament: str, new: NewToken, token_id: str | None = None) -> IssuedToken:
    """With a `token_id`, asking again issues no second one."""
    caller.require(Role.ORGANISER, tournament)
    with service.reading(caller, tournament) as state:
        if new.match:
            state.tournament.fixture(new.match)
        if new.player:
            state.tournament.player(new.player)
    actor = Actor(token_id or token_hex(6), new.name, Role(new.role), new.player)
    with service.locking(caller, tournament) as connection:
        if connection.scalar(select(tokens.c.id).where(tokens.c.id == actor.id)):
            raise Refusal(
                "issued_already",
                f"The token for {new.name} was issued already, and is shown only once. "
                "If it was lost, revoke it and issue another.",
            )
        return store_token(connection, Caller(actor, tournament, new.match), service.now())


def issue_slip_codes(service: Service, caller: Caller, tournament: str, titles: Mapping[str, str]) -> dict[str, str]:
    """A token for each match, by its id. Earlier prints keep working, so later ones are numbered. The codes of one
    print have the same time."""
    caller.require(Role.ORGANISER, tournament)
    is_code = (tokens.c.tournament_id == tournament) & tokens.c.id.startswith(SLIP_CODE_PREFIX)
    codes, now = {}, service.now()
    with service.locking(caller, tournament) as connection:
        printed = Counter(connection.scalars(select(tokens.c.match_id).where(is_code)))
        for match, title in titles.items():
            name = f"{title} (print {printed[match] + 1})" if printed[match] else title
            actor = Actor(SLIP_CODE_PREFIX + token_hex(6), name, Role.SCORER)
            codes[match] = store_token(connection, Caller(actor, tournament, match), now).token
    return codes


def revoke(service: Service, caller: Caller, tournament: str, *token_ids: str) -> None:
    """The row stays, so that the organiser can still see whose token an entry names."""
    caller.require(Role.ORGANISER, tournament)
    these = (tokens.c.tournament_id == tournament) & tokens.c.id.in_(token_ids)
    with service.locking(caller, tournament) as connection:
        if unknown := set(token_ids).difference(connection.scalars(select(tokens.c.id).where(these))):
            raise NotFound("unknown_token", f"This tournament has no token with the id '{min(unknown)}'.")
        still_live = update(tokens).where(these, tokens.c.revoked_at.is_(None))
        connection.execute(still_live.values(revoked_at=service.now().isoformat()))


def issued(service: Service, caller: Caller, tournament: str) -> list[TokenView]:
    caller.require(Role.ORGANISER, tournament)
    service.head(tournament)
    with service.database.reading() as connection:
        rows = connection.execute(
            select(tokens).where(tokens.c.tournament_id == tournament).order_by(tokens.c.created_at)
        )
        return [
            TokenView(
                row.id,
                Role(row.role),
                row.name,
                row.match_id,
                row.player_id,
                datetime.fromisoformat(row.created_at),
                row.revoked_at and datetime.fromisoformat(row.revoked_at),
            )
            for row in rows
        ]


def new_admin_token(service: Service, *, only_if_missing: bool = False) -> str | None:
    """Replaces the stored admin token, and signs out every browser that came in by a link."""
    is_admin = tokens.c.role == Role.ADMIN.value
    with service.database.administering() as connection:  # servers that start together must not each make one
        if only_if_missing and connection.scalar(select(tokens.c.id).where(is_admin, tokens.c.id == "admin")):
            return None
        connection.execute(delete(tokens).where(is_admin))
        return store_token(connection, ADMIN, service.now()).token


def new_sign_in_code(service: Service) -> str:
    """For a link that signs one browser in as the admin, once. It ends the one before."""
    with service.database.administering() as connection:
        connection.execute(delete(tokens).where(tokens.c.id == _LINK))
        return store_token(connection, Caller(Actor(_LINK, "Admin", Role.ADMIN)), service.now()).token


def redeem(service: Service, code: str) -> str:
    """Trades a sign-in code for a token of that browser's own. Anything else comes back as it is."""
    this_code = (tokens.c.id == _LINK) & (tokens.c.hash == hash_of(code))
    with service.database.reading() as connection:  # so that guessing never holds up a writer
        if connection.scalar(select(tokens.c.id).where(this_code)) is None:
            return code
    with service.database.writing() as connection:
        if not connection.execute(delete(tokens).where(this_code)).rowcount:
            return code
        return store_token(connection, Caller(Actor(token_hex(6), "Admin", Role.ADMIN)), service.now()).token
