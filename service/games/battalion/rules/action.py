"""Events that happen at the tables."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Admission, Metadata, Step
from service.domain.fields import Id, about
from service.domain.refusals import NotAllowed, Refusal
from service.domain.series.events import MeetingEvent
from service.domain.words import listed
from service.games.battalion.rules.air import settle_air_support
from service.games.battalion.rules.flanks import settle_flanks
from service.games.battalion.rules.forces import Company, IndependentTeam, Platoon
from service.games.battalion.rules.places import PlatoonPlace
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.strength import settle_strength

CompanyId = Annotated[Id, about("A mustered company's id.")]
PlatoonId = Annotated[Id, about("One of that company's platoons.")]


class BattleAction(MeetingEvent[Battle]):
    """Something done in a turn. What follows from it, on the flanks and in the air, needs no event of its own."""

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        battle.refuse_after_the_end()
        self.require_readiness(battle)
        step = self.play(battle)
        sequel = [*([] if battle.decision else self.settle(battle)), *settle_air_support(battle)]
        return Step(step.rule, " ".join([f"Turn {battle.turn}: {step.text}", *sequel]))

    def settle(self, battle: Battle) -> list[str]:
        return settle_flanks(battle)

    def require_readiness(self, battle: Battle) -> None:
        if battle.to_play is None:
            require_orders(battle)
            raise Refusal("not_started", "Play has not begun. Start the attacker's turn first.")

    @abstractmethod
    def play(self, battle: Battle) -> Step: ...


@dataclass(frozen=True)
class CompanyAction(BattleAction):
    company: CompanyId

    def settle(self, battle: Battle) -> list[str]:
        return [*settle_strength(battle, battle.companies[self.company]), *settle_flanks(battle)]


@dataclass(frozen=True)
class PlatoonAction(CompanyAction):
    platoon: PlatoonId


@dataclass(frozen=True)
class TeamAction(CompanyAction):
    team: Annotated[Id, about("`command`, `second-in-command`, or another of that company's independent teams.")]


def require_own_side(battle: Battle, admission: Admission, side: str, deed: str) -> None:
    """Of a player's own token. The staff act for either side."""
    if (player := admission.actor.player) and (own := battle.fixture.side_of(player)) != side:
        raise NotAllowed("other_side", f"You can {deed} only for your own side, {battle.fixture.side_name(own)}.")


def require_closed_muster(battle: Battle) -> None:
    if not battle.muster_closed:
        raise Refusal("muster_open", "The muster comes first. Muster every company, then close the muster.")


def require_defender(battle: Battle) -> None:
    require_closed_muster(battle)
    if battle.awaits_roll_off:
        raise Refusal(
            "roll_off_needed", "The sides are level, so a roll decides who defends. Record the roll-off first."
        )


def require_orders(battle: Battle) -> None:
    require_defender(battle)
    if waiting := [battle.fixture.side_name(side) for side in battle.fixture.sides if side not in battle.orders]:
        raise Refusal(
            "orders_awaited",
            f"Both sides give their orders before turn 1. Enter those of {listed(waiting)}, "
            "even if nothing is to move.",
        )


def require_own_turn(battle: Battle, company: Company, deed: str) -> None:
    if battle.to_play != company.side:
        raise Refusal(
            "out_of_turn",
            f"{deed} in its own side's turn, and {company.label} is not on the side to play. "
            f"Start the {battle.role_of(company.side)}'s turn first.",
        )


def require_place(platoon: Platoon, place: PlatoonPlace, rule: str) -> None:
    if platoon.place is not place:
        raise Refusal(
            f"platoon_not_{place}",
            f"{rule}, and {platoon.title} is {platoon.whereabouts}. Check the platoon, or correct the log.",
        )


def misplaced(team: IndependentTeam, rule: str) -> Refusal:
    return Refusal(
        "team_elsewhere", f"{rule}, and {team.title} is {team.whereabouts}. Check the team, or correct the log."
    )
