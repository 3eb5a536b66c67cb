"""Checking in on the day."""

from dataclasses import dataclass

from service.domain.event import Admission, Event, Metadata, Step
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.games.odyssey.rules.tournament.entrants import PlayerStatus
from service.games.odyssey.rules.tournament.state import Tournament


@dataclass(frozen=True)
class PlayerCheckedIn(PlayersOwn, Event[Tournament]):
    """A player has arrived. Under the setting `check_in`, only those who have are paired, counted or ranked. It can be
    voided until round 1 is paired. Whoever checks in after that is a late arrival."""

    kind = "player_checked_in"
    example = {"player": "bo"}
    role = Role.JUDGE

    def admit(self, tournament: Tournament, admission: Admission) -> "PlayerCheckedIn":
        entrant = tournament.player(self.player)
        if entrant.status is not PlayerStatus.ACTIVE:
            raise Refusal("not_active", f"{entrant.label} is {entrant.status}, and cannot check in. Ask at the desk.")
        return self

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        entrant = tournament.player(self.player)
        if entrant.checked_in:
            raise Refusal("already_checked_in", f"{entrant.label} has checked in already.")
        tournament.update(self.player, checked_in=True)
        return Step("Where check-in is required, only those checked in play.", f"{entrant.label} checks in.")
