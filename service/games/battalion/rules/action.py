"""Events that happen at the tables."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Metadata, Step, TableEvent
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.words import listed
from service.games.battalion.rules.air import settle_air_support
from service.games.battalion.rules.flanks import settle_flanks
from service.games.battalion.rules.forces import Company, Platoon, PlatoonPlace
from service.games.battalion.rules.state import Battle

CompanyId = Annotated[Id, about("A mustered company's id.")]
PlatoonId = Annotated[Id, about("One of that company's platoons.")]


class BattleAction(TableEvent[Battle]):
    """Something done in a turn. What follows from it, on the flanks and in the air, needs no event of its own."""

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        battle.refuse_after_the_end()
        self.require_readiness(battle)
        step = self.play(battle)
        sequel = [*([] if battle.decision else settle_flanks(battle)), *settle_air_support(battle)]
        return Step(step.rule, " ".join([f"Turn {battle.turn}: {step.text}", *sequel]))

    def require_readiness(self, battle: Battle) -> None:
        if battle.to_play is None:
            require_orders(battle)
            raise Refusal("not_started", "Play has not begun. Start the attacker's turn first.")

    @abstractmethod
    def play(self, battle: Battle) -> Step: ...


@dataclass(frozen=True)
class PlatoonAction(BattleAction):
    company: CompanyId
    platoon: PlatoonId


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
            f"{deed} in its own side's turn, and {company.name} is not on the side to play. "
            f"Start the {battle.role_of(company.side)}'s turn first.",
        )


def require_place(platoon: Platoon, place: PlatoonPlace, rule: str) -> None:
    if platoon.place is not place:
        raise Refusal(
            f"platoon_not_{place}",
            f"{rule}, and {platoon.label} is {platoon.whereabouts}. Check the platoon, or correct the log.",
        )
