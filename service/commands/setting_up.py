"""Creating a tournament of any game, and registering its players."""

from dataclasses import dataclass
from secrets import token_hex
from typing import Annotated

from service.commands.access import Caller
from service.commands.lookups import view_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.domain.event import AnyEvent
from service.domain.fields import Id, Name, about
from service.domain.players import PlayerRegistered
from service.domain.refusals import Refusal
from service.domain.ruleset import AnyRuleset
from service.events.entry import Submission

ChosenId = Annotated[Id | None, about("Choose one, and a retry is stored once. Left out, the service picks.")]


@dataclass(frozen=True)
class Made:
    view: object
    is_new: bool


@dataclass(frozen=True)
class NewTournament:
    id: str | None
    ruleset: AnyRuleset
    creation: AnyEvent


@dataclass(frozen=True, kw_only=True)
class NewPlayer:
    id: ChosenId = None
    name: Name
    club: Name | None = None


def create_tournament(service: Service, caller: Caller, new: NewTournament) -> Made:
    with service.creating(caller, new.id or token_hex(4), new.ruleset) as writer:
        state = writer.state
        if state.head.seq == 0:
            writer.submit(Submission(new.creation))
        elif new.id is None or state.first_entry.event != new.creation:
            raise Refusal(
                "id_taken", f"The id '{state.head.tournament}' belongs to another tournament. Choose another."
            )
        return Made(view_of(state, caller), is_new=bool(writer.rows))


def register_player(service: Service, caller: Caller, tournament: str, new: NewPlayer) -> Made:
    player = new.id or token_hex(4)

    def work(writer: Writer) -> Made:
        known = writer.state.tournament.players.get(new.id) if new.id else None
        if known is None or (known.registered_as, known.registered_club) != (new.name, new.club):
            writer.submit(Submission(PlayerRegistered(player, new.name, new.club)))
        return Made(writer.state.ruleset.player_view(writer.state.tournament.players[player]), is_new=bool(writer.rows))

    return service.write(caller, tournament, work)
