"""The record that a log was written again without one person's names."""

from dataclasses import dataclass
from typing import Annotated, Never

from service.domain.event import Admission, Event, Metadata, Step
from service.domain.fields import Id, Name, Seq, about
from service.domain.mentions import FORGOTTEN
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.tournament import AnyTournament
from service.domain.words import counted


@dataclass(frozen=True)
class Replaced:
    field: Annotated[Name, about("The way to it in an entry, such as `reason` or `payload.sides.0.name`.")]
    seqs: tuple[Seq, ...]


@dataclass(frozen=True)
class PlayerForgotten(Event[AnyTournament]):
    """A player's names were replaced in earlier entries, and the hashes computed again from the first of those."""

    kind = "player_forgotten"
    role = Role.ADMIN
    voidable = False

    player: Id
    replaced: tuple[Replaced, ...]

    @property
    def seqs(self) -> set[int]:
        return {seq for each in self.replaced for seq in each.seqs}

    def admit(self, tournament: AnyTournament, admission: Admission) -> Never:
        raise Refusal("not_postable", "Only forgetting a player writes this entry.")

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        require_final(tournament)
        player = tournament.everyone.get(self.player) or tournament.player(self.player)
        if {player.name, player.registered_as} != {FORGOTTEN} or any(seq >= meta.seq for seq in self.seqs):
            raise Refusal("not_forgotten", "It tells of a forgetting that the entries before it do not show.")
        return Step(
            "Forgetting changes names and hashes, and no figure.",
            f"A player is forgotten: their names are replaced in {counted(len(self.seqs), 'entry', 'entries')}.",
        )


def require_final(tournament: AnyTournament) -> None:
    if not tournament.final:
        raise Refusal("not_final", "A player can be forgotten only once the tournament is final. Finalize it first.")
