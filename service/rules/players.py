"""Players entering a tournament of any game."""

from dataclasses import dataclass

from service.rules.event import Admission, Event, Stamp, Step
from service.rules.fields import Id, Name
from service.rules.refusals import Refusal
from service.rules.tournament import AnyTournament

MAX_PLAYERS = 4096


@dataclass(frozen=True)
class PlayerRegistered(Event[AnyTournament]):
    kind = "player_registered"
    voidable = False

    player: Id
    name: Name

    def admit(self, tournament: AnyTournament, admission: Admission) -> "PlayerRegistered":
        if len(tournament.players) >= MAX_PLAYERS:
            raise Refusal(
                "tournament_full", f"A tournament has at most {MAX_PLAYERS:,} players. Split the field in two."
            )
        return self

    def apply(self, tournament: AnyTournament, stamp: Stamp) -> Step:
        if taken := tournament.players.get(self.player):
            raise Refusal(
                "id_taken", f"The id '{self.player}' belongs to {taken.name}. Choose another, or leave it out."
            )
        tournament.players[self.player] = tournament.newcomer(self.player, self.name)
        return Step("A late player has no result in the matches missed.", f"{self.name} enters.")


@dataclass(frozen=True)
class PlayerRenamed(Event[AnyTournament]):
    """Corrects a player's name everywhere, past matches included."""

    kind = "player_renamed"
    example = {"player": "bo", "name": "Bo Warde"}

    player: Id
    name: Name

    def apply(self, tournament: AnyTournament, stamp: Stamp) -> Step:
        before = tournament.player(self.player)
        tournament.update(self.player, name=self.name)
        tournament.reseat()
        return Step("A player's id never changes.", f"{before.name} is now {self.name}.")
