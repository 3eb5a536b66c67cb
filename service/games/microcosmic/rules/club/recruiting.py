"""Building a campaign roster."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, Malformed, Name, Seq, about, recorded
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.views import Status
from service.domain.words import counted, spelling
from service.games.microcosmic.rules.armies import MAX_FORMATIONS, Army, Cost, Formation, Stands
from service.games.microcosmic.rules.club.books import ClubAdmission, books_of
from service.games.microcosmic.rules.club.state import Club, Recruit


@dataclass(frozen=True)
class ArmyChosen(PlayersOwn, Event[Club]):
    """The army that a player's roster belongs to, which gives them its ploy."""

    kind = "army_chosen"
    example = {"player": "ada", "army": "legion"}
    role = Role.JUDGE

    army: Army

    def apply(self, club: Club, meta: Metadata) -> Step:
        club.require_a_campaign()
        member = club.player(self.player)
        if member.army:
            raise Refusal(
                "army_chosen",
                f"A roster has one army, and {member.label} plays {member.army.label}. Void that entry to change it.",
            )
        club.update(self.player, army=self.army)
        return Step("A roster has one army.", f"{member.label} plays {self.army.label}.")


@dataclass(frozen=True)
class FormationRecruited(PlayersOwn, Event[Club]):
    """A player spends army points on a new formation, which starts with no experience. Void it to refund them."""

    kind = "formation_recruited"
    example = {"player": "ada", "formation": "spears", "name": "First Spears", "cost": 6, "stands": 8}
    role = Role.JUDGE

    formation: Annotated[Id, about("Its id, unique in the roster.")]
    name: Name
    cost: Cost
    stands: Stands
    aircraft: bool = False
    from_game: Seq = recorded(1)

    def admit(self, club: Club, admission: ClubAdmission) -> "FormationRecruited":
        """Only here are the points checked, so a correction never unrecruits anybody. It leaves a debt instead."""
        club.require_a_campaign()
        name, results, latest = club.player(self.player).label, admission.results(), club.latest_game_of(self.player)
        status = results[latest.id].status if latest and latest.id in results else Status.PENDING
        if latest and status is Status.IN_PROGRESS:
            raise Refusal(
                "game_in_progress", f"Recruiting comes after the game, and {name} is playing {latest.title.lower()}."
            )
        balance = books_of(club, results).accounts[self.player].balance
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

    def apply(self, club: Club, meta: Metadata) -> Step:
        member = club.player(self.player)
        formation = Formation(
            id=self.formation, name=self.name, cost=self.cost, stands=self.stands, aircraft=self.aircraft
        )
        _require_its_own_name(member.label, member.recruits, formation)
        if len(member.recruits) >= MAX_FORMATIONS:
            raise Refusal("roster_full", f"A roster has at most {MAX_FORMATIONS} formations.")
        club.update(self.player, recruits=(*member.recruits, Recruit(formation, self.from_game)))
        return Step(
            "Army points buy formations, which start with 0 XP.",
            f"{member.label} recruits {self.name}, of {counted(self.stands, 'stand')}, for "
            f"{counted(self.cost, 'army point')}.",
        )


@dataclass(frozen=True)
class FormationAmended(Event[Club]):
    """Mends a mistake in a recruit, which keeps its experience. Games already played keep it as it was fielded."""

    kind = "formation_amended"
    example = {"player": "ada", "formation": "spears", "cost": 5}
    role = Role.JUDGE
    needs_reason = True

    player: Id
    formation: Id
    name: Name | None = None
    cost: Cost | None = None
    stands: Stands | None = None
    aircraft: bool | None = None

    def __post_init__(self) -> None:
        if not self._changes():
            raise Malformed("name", "Give at least one of name, cost, stands and aircraft.")

    def _changes(self) -> dict[str, Any]:
        return {
            name: value for name in ("name", "cost", "stands", "aircraft") if (value := getattr(self, name)) is not None
        }

    def apply(self, club: Club, meta: Metadata) -> Step:
        member = club.player(self.player)
        old = next((recruit for recruit in member.recruits if recruit.formation.id == self.formation), None)
        if old is None:
            raise Refusal(
                "not_on_the_roster", f"{member.label}'s roster has no such formation. Choose one that is on it."
            )
        now = replace(old.formation, **self._changes())
        _require_its_own_name(member.label, [each for each in member.recruits if each is not old], now)
        club.update(
            self.player,
            recruits=tuple(replace(each, formation=now) if each is old else each for each in member.recruits),
        )
        return Step(
            "An amended formation counts as if it had been recruited so.",
            f"{member.label}'s {old.formation.name} is now {now.name}, of {counted(now.stands, 'stand')}"
            f"{' of aircraft' * now.aircraft}, for {counted(now.cost, 'army point')}.",
        )


def _require_its_own_name(owner: str, others: Iterable[Recruit], formation: Formation) -> None:
    for other in (recruit.formation for recruit in others):
        same_name = spelling(other.name) == spelling(formation.name)
        if same_name or other.id == formation.id:
            raise Refusal(
                "formation_repeated",
                f"Each formation has its own {'name' if same_name else 'id'}, and {owner} has {other.name}. "
                "Choose another.",
            )
