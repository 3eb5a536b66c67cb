"""Players arriving, leaving, and handing in their forces."""

from dataclasses import dataclass

from service.rules.event import Event, Stamp, Step
from service.rules.fields import Id, Name
from service.rules.odyssey.tournament.state import Entrant, Force, PlayerStatus, Tournament
from service.rules.odyssey.units import Card
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.rules.words import counted


@dataclass(frozen=True)
class PlayerRegistered(Event[Tournament]):
    kind = "player_registered"
    voidable = False

    player: Id
    name: Name

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        if taken := tournament.players.get(self.player):
            raise Refusal(
                "id_taken", f"The id '{self.player}' belongs to {taken.name}. Choose another, or leave it out."
            )
        tournament.players[self.player] = Entrant(self.player, self.name, registered_as=self.name)
        return Step("A late player has no result in the rounds missed.", f"{self.name} enters.")


@dataclass(frozen=True)
class ForceSubmitted(Event[Tournament]):
    kind = "force_submitted"
    voidable = False

    player: Id
    units: tuple[Card, ...]
    faction: Name | None = None
    era: Name | None = None

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        entrant = tournament.player(self.player)
        force = Force(self.faction, self.era, self.units, stamp.recorded_at)
        tournament.update(entrant, force=force)
        return Step(
            "A new force changes no deployment already declared.",
            f"{entrant.name} submits {counted(len(self.units), 'unit')}, {force.total_pv} PV.",
        )


@dataclass(frozen=True)
class PlayerDropped(Event[Tournament]):
    """A player leaves. They keep their results and rank, and an open Swiss match stays open."""

    kind = "player_dropped"
    example = {"player": "bo"}
    role = Role.JUDGE

    player: Id

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        entrant = tournament.player(self.player)
        if entrant.status is not PlayerStatus.ACTIVE:
            raise Refusal("not_active", f"{entrant.name} is {entrant.status} already.")
        tournament.update(entrant, status=PlayerStatus.DROPPED)
        return Step("A dropped player keeps their results and rank.", f"{entrant.name} drops.")


@dataclass(frozen=True)
class PlayerRejoined(Event[Tournament]):
    """A dropped player comes back, and is paired again from the next round."""

    kind = "player_rejoined"
    example = {"player": "bo"}
    role = Role.JUDGE

    player: Id

    def apply(self, tournament: Tournament, stamp: Stamp) -> Step:
        entrant = tournament.player(self.player)
        if entrant.status is not PlayerStatus.DROPPED:
            raise Refusal("not_dropped", f"Only a dropped player can rejoin, and {entrant.name} is {entrant.status}.")
        tournament.update(entrant, status=PlayerStatus.ACTIVE)
        return Step("A player has no result in the rounds missed.", f"{entrant.name} rejoins.")
