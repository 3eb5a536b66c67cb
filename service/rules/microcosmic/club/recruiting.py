"""Building a campaign roster."""

from dataclasses import dataclass, replace
from typing import Annotated

from service.rules.event import Admission, Event, Stamp, Step
from service.rules.fields import Id, Name, Seq, about, recorded
from service.rules.microcosmic.armies import MAX_FORMATIONS, Army, Cost, Formation, Stands
from service.rules.microcosmic.club.books import books_of
from service.rules.microcosmic.club.state import Club, Recruit
from service.rules.refusals import Refusal
from service.rules.roles import Role
from service.rules.views import Status
from service.rules.words import counted, spelling


@dataclass(frozen=True)
class ArmyChosen(Event[Club]):
    """The army that a player's roster belongs to, which gives them its ploy."""

    kind = "army_chosen"
    example = {"player": "ada", "army": "legion"}
    role = Role.JUDGE

    player: Id
    army: Army

    def apply(self, club: Club, stamp: Stamp) -> Step:
        club.require_a_campaign()
        member = club.player(self.player)
        if member.army:
            raise Refusal(
                "army_chosen",
                f"A roster has one army, and {member.name} plays {member.army.label}. Void that entry to change it.",
            )
        club.update(self.player, army=self.army)
        return Step("A roster has one army.", f"{member.name} plays {self.army.label}.")


@dataclass(frozen=True)
class FormationRecruited(Event[Club]):
    """A player spends army points on a new formation, which starts with no experience. Void it to refund them."""

    kind = "formation_recruited"
    example = {"player": "ada", "formation": "spears", "name": "First Spears", "cost": 6, "stands": 8}
    role = Role.JUDGE

    player: Id
    formation: Annotated[Id, about("Its id, unique in the roster.")]
    name: Name
    cost: Cost
    stands: Stands
    aircraft: bool = False
    from_game: Seq = recorded(1)

    def admit(self, club: Club, admission: Admission) -> "FormationRecruited":
        """Only here are the points checked, so a correction never unrecruits anybody. It leaves a debt instead."""
        club.require_a_campaign()
        name, reports, latest = club.player(self.player).name, admission.reports(), club.latest_game_of(self.player)
        status = reports[latest.id].status if latest and latest.id in reports else Status.PENDING
        if latest and status is Status.IN_PROGRESS:
            raise Refusal(
                "game_in_progress", f"Recruiting comes after the game, and {name} is playing {latest.title.lower()}."
            )
        balance = books_of(club, reports).accounts[self.player].balance
        if balance < 0:
            raise Refusal(
                "in_debt",
                f"A correction has left {name} {counted(-balance, 'army point')} in debt. "
                "Later rewards pay that off before any recruiting.",
            )
        if self.cost > balance:
            raise Refusal(
                "not_enough_army_points",
                f"{self.name} costs {counted(self.cost, 'army point')}, and {name} has {balance}.",
            )
        return replace(self, from_game=latest.number if latest and status is Status.PENDING else len(club.fixtures) + 1)

    def apply(self, club: Club, stamp: Stamp) -> Step:
        member = club.player(self.player)
        for other in (recruit.formation for recruit in member.recruits):
            if other.id == self.formation or spelling(other.name) == spelling(self.name):
                raise Refusal(
                    "formation_repeated",
                    f"Each formation has its own name and id, and {member.name} has {other.name} ('{other.id}'). "
                    "Choose another.",
                )
        if len(member.recruits) >= MAX_FORMATIONS:
            raise Refusal("roster_full", f"A roster has at most {MAX_FORMATIONS} formations.")
        formation = Formation(
            id=self.formation, name=self.name, cost=self.cost, stands=self.stands, aircraft=self.aircraft
        )
        club.update(self.player, recruits=(*member.recruits, Recruit(formation, self.from_game)))
        return Step(
            "Army points buy formations, which start with 0 XP.",
            f"{member.name} recruits {self.name}, of {counted(self.stands, 'stand')}, for "
            f"{counted(self.cost, 'army point')}.",
        )
