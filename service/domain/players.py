"""Who is in a tournament of any game, under what name, and from which club."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Admission, Event, Explanation, Metadata, Step
from service.domain.fields import Id, Name, about
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.tournament import AnyTournament
from service.domain.words import listed, spelling

MAX_PLAYERS = 4096


@dataclass(frozen=True)
class PlayersOwn:
    """For an event about one player, whose own token may post it. One may declare `player` again, to describe it."""

    player: Id

    def is_open_to(self, player: str) -> bool:
        return player == self.player


@dataclass(frozen=True)
class PlayerRegistered(Event[AnyTournament]):
    kind = "player_registered"
    voidable = False

    player: Id
    name: Name
    club: Name | None = None

    def admit(self, tournament: AnyTournament, admission: Admission) -> "PlayerRegistered":
        if len(tournament.players) >= MAX_PLAYERS:
            raise Refusal(
                "tournament_full", f"A tournament has at most {MAX_PLAYERS:,} players. Split the field in two."
            )
        return self

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        if taken := tournament.everyone.get(self.player):
            owner = taken.label + ", who was removed" * (self.player in tournament.removed)
            raise Refusal("id_taken", f"The id '{self.player}' belongs to {owner}. Choose another, or leave it out.")
        tournament.enter(self.player, self.name, self.club)
        if meta.actor.role is Role.INVITATION:
            tournament.update(self.player, signed_up=True)
        label = tournament.players[self.player].label
        club = f", of {self.club}," if self.club else ""
        return Step("A late player has no result in the matches missed.", f"{label}{club} enters.")


@dataclass(frozen=True)
class PlayerRenamed(Event[AnyTournament]):
    """Corrects a player's name everywhere, past matches included."""

    kind = "player_renamed"
    example = {"player": "bo", "name": "Bo Warde"}

    player: Id
    name: Name

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Explanation:
        before = tournament.player(self.player)
        tournament.update(self.player, name=self.name)
        tournament.relabel()
        return lambda: Step(
            "A new name shows everywhere, past matches included.",
            f"{before.label} is now {tournament.players[self.player].label}.{self._repeats(tournament)}",
        )

    def _repeats(self, tournament: AnyTournament) -> str:
        others = (other for other in tournament.players.values() if other.id != self.player)
        namesakes = [other.label for other in others if spelling(other.name) == spelling(self.name)]
        return f" That repeats the name of {listed(namesakes)}." if namesakes else ""


@dataclass(frozen=True)
class ClubChanged(Event[AnyTournament]):
    """Gives a player a club, corrects it, or takes it away."""

    kind = "club_changed"
    example = {"player": "bo", "club": "Northgate Lancers"}

    player: Id
    club: Annotated[Name | None, about("Null for none.")]

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        label = tournament.player(self.player).label
        tournament.update(self.player, club=self.club)
        return Step(
            "A change of club moves nobody who is already paired.",
            f"{label}'s club is now {self.club}." if self.club else f"{label} now has no club.",
        )


@dataclass(frozen=True)
class PlayerRemoved(Event[AnyTournament]):
    """Takes somebody who was entered by mistake out of the standings, counts and printouts. Their bye goes with them,
    and their opponent gets one. Refused while a match of theirs has entries that are not voided and, where there are no
    rounds, while they are in any match. Void it to bring them back."""

    kind = "player_removed"
    example = {"player": "bo"}
    needs_reason = True

    player: Id

    def apply(self, tournament: AnyTournament, meta: Metadata) -> Step:
        label, matches = tournament.player(self.player).label, tournament.fixtures_of(self.player)
        effects = tournament.remove(self.player)
        return Step(
            "A removed player counts for nothing, and stays in the log.",
            " ".join([f"{label} is removed.", *effects]),
            tuple(match.id for match in matches),
        )
