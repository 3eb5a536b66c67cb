"""One player's deployment, and what has become of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from service.rules.odyssey.match.cards import Marks
from service.rules.odyssey.match.results import DEPLOYMENT_PV
from service.rules.odyssey.settings import HalfPv
from service.rules.odyssey.units import Card
from service.rules.refusals import Refusal
from service.rules.state import State
from service.rules.words import listed

ZERO = Decimal(0)


class Condition(StrEnum):
    WHOLE = "whole"
    CRIPPLED = "crippled"
    DESTROYED = "destroyed"


WHOLE, CRIPPLED, DESTROYED = Condition


def mov_against(surviving_pv: Decimal) -> Decimal:
    return max(ZERO, DEPLOYMENT_PV - surviving_pv)


@dataclass
class Side(State):
    player: str
    name: str
    cards: Mapping[str, Card]
    commanders: tuple[str, ...]
    force_pv: int
    half_pv: HalfPv
    conditions: dict[str, Condition] = field(init=False)
    marks: dict[str, Marks] = field(default_factory=dict)
    # The turn in which each unit came to its present condition.
    lost_in_turn: dict[str, int] = field(default_factory=dict)
    board_pv: int = field(init=False)
    destroyed_pv: Decimal = ZERO
    crippled_halves: Decimal = ZERO

    def __post_init__(self) -> None:
        self.conditions = dict.fromkeys(self.cards, WHOLE)
        self.board_pv = sum([card.pv for card in self.cards.values() if card.on_board])

    @property
    def deployed_pv(self) -> int:
        return sum(card.pv for card in self.cards.values())

    @property
    def surviving_pv(self) -> Decimal:
        """Cripples count half, and off-board artillery never survives."""
        return self.board_pv - self.destroyed_pv - self.crippled_halves

    @property
    def mov_conceded(self) -> Decimal:
        return mov_against(self.surviving_pv)

    @property
    def wiped_out(self) -> bool:
        return self.destroyed_pv == self.board_pv

    def card(self, unit: str) -> Card:
        if unit not in self.cards:
            raise Refusal(
                "unit_not_deployed", f"{self.name} did not deploy a unit '{unit}'. Use {listed(self.cards, 'or')}."
            )
        return self.cards[unit]

    def describe(self, card: Card) -> str:
        twins = sum(other.chassis == card.chassis and other.variant == card.variant for other in self.cards.values())
        return f"{self.name}'s {card.label}" if twins == 1 else f"{self.name}'s {card.label} [{card.id}]"

    def holds_ground(self, card: Card) -> bool:
        return card.on_board and self.conditions[card.id] is not DESTROYED

    def worsen(self, card: Card, condition: Condition, turn: int) -> None:
        if self.conditions[card.id] is CRIPPLED:
            self.crippled_halves -= self.half_pv.of(card.pv)  # crippled and then destroyed counts once
        if condition is CRIPPLED:
            self.crippled_halves += self.half_pv.of(card.pv)
        else:
            self.destroyed_pv += card.pv
        self.conditions[card.id] = condition
        self.lost_in_turn[card.id] = turn
