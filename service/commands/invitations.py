"""Players signing themselves up, with an invitation."""

from dataclasses import dataclass
from secrets import token_hex
from typing import Annotated, NamedTuple

from sqlalchemy import Connection, update

from service.commands.access import ADMIN, Caller
from service.commands.service import Service
from service.commands.token_store import hash_of, random_token, store_token, tokens
from service.domain.fields import Id, Name, about
from service.domain.players import PlayerRegistered
from service.domain.refusals import Refusal
from service.domain.roles import Actor, Role
from service.domain.tournament import AnyTournament
from service.domain.words import unaccented
from service.events.entry import Submission

SIGN_UP_PREFIX = "sign-up-"  # of the entry's id, and of the token's


@dataclass(frozen=True, kw_only=True)
class NewSignUp:
    id: Annotated[
        Id | None,
        about("Makes a retry safe. Whoever repeats it gets the player's token, so keep it random and secret."),
    ] = None
    name: Name
    club: Name | None = None


class SignedUp(NamedTuple):
    token: str
    view: object
    is_new: bool


def sign_up(service: Service, caller: Caller, tournament: str, new: NewSignUp) -> SignedUp:
    """The player and their token are stored together. A retry replaces the token, since only its hash was kept."""
    caller.require(Role.INVITATION, tournament, "Signing up")
    entry_id = _entry_id(new)
    with service.writing_beside(caller, tournament) as (writer, connection):
        state = writer.state
        if earlier := state.tournament_stream.timeline.by_id.get(entry_id):
            player = _repeated(earlier.event, new)
            state.tournament.player(player)
            token = _replace_token(connection, tournament, player)
        else:
            state.tournament.require_room_to_sign_up()
            player = token_hex(6)
            writer.submit(Submission(PlayerRegistered(player, new.name, new.club), entry_id))
            actor = Actor(SIGN_UP_PREFIX + token_hex(6), new.name, Role.PLAYER, player)
            token = store_token(connection, Caller(actor, tournament), service.now()).token
        return SignedUp(token, state.ruleset.player_view(state.tournament.players[player]), not earlier)


def tournament_behind(service: Service, caller: Caller, tournament: str) -> AnyTournament:
    """For the sign-up page. An invitation itself reads nothing of a private tournament."""
    caller.require(Role.INVITATION, tournament, "Signing up")
    with service.reading(ADMIN, tournament) as state:
        return state.tournament


def namesake_of(service: Service, caller: Caller, tournament: str, new: NewSignUp) -> str | None:
    """The name, if somebody else has it already. That is most often the same person, on another phone."""
    caller.require(Role.INVITATION, tournament, "Signing up")
    with service.reading(ADMIN, tournament) as state:
        is_retry = _entry_id(new) in state.tournament_stream.timeline.by_id
        is_taken = any(unaccented(player.name) == unaccented(new.name) for player in state.tournament.players.values())
    return new.name if is_taken and not is_retry else None


def _entry_id(new: NewSignUp) -> str:
    return SIGN_UP_PREFIX + hash_of(new.id or token_hex(16))[:32]


def _repeated(earlier: object, new: NewSignUp) -> str:
    if not (isinstance(earlier, PlayerRegistered) and (earlier.name, earlier.club) == (new.name, new.club)):
        raise Refusal("id_taken", "That id belongs to a sign-up which this does not repeat. Choose a new, random one.")
    return earlier.player


def _replace_token(connection: Connection, tournament: str, player: str) -> str:
    """Never one that was revoked, or whoever found a lost phone could send the form again."""
    token = random_token()
    theirs = (tokens.c.tournament_id == tournament) & (tokens.c.player_id == player)
    live = update(tokens).where(theirs, tokens.c.id.startswith(SIGN_UP_PREFIX), tokens.c.revoked_at.is_(None))
    if not connection.execute(live.values(hash=hash_of(token))).rowcount:
        raise Refusal("sign_up_revoked", "You are signed up, but that link has been ended. Ask at the desk for a card.")
    return token
