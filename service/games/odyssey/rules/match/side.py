"""One player's deployment, and what has become of it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum

from service.domain.refusals import Refusal
from service.domain.state import State
from service.domain.words import listed
from service.games.odyssey.rules.match.cards import Marks
from service.games.odyssey.rules.settings import HalfPv
from service.games.odyssey.rules.units import Card

ZERO = Decimal(0)


class Condition(StrEnum):
    WHOLE = "whole"
    CRIPPLED = "crippled"
    DESTROYED = "destroyed"


WHOLE, CRIPPLED, DESTROYED = Condition


def labels_of(cards: Iterable[Card]) -> dict[str, str]:
    """What each unit is called, by id. Twins are numbered in the order given: 'Locust L1 #1' and 'Locust L1 #2'."""
    plain = {card.id: card.label for card in cards}
    in_all, so_far = Counter(plain.values()), Counter[str]()
    labels = {}
    for unit, label in plain.items():
        so_far[label] += 1
        labels[unit] = f"{label} #{so_far[label]}" if in_all[label] > 1 else label
    return labels


@dataclass
class Side(State):
    player: str
    name: str
    cards: Mapping[str, Card]
    commanders: tuple[str, ...]
    force_pv: int
    half_pv: HalfPv
    full_mov: int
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
    def labels(self) -> Mapping[str, str]:
        return labels_of(self.cards.values())

    @property
    def deployed_pv(self) -> int:
        return sum(card.pv for card in self.cards.values())

    @property
    def surviving_pv(self) -> Decimal:
        """Cripples count half, and off-board artillery never survives."""
        return self.board_pv - self.destroyed_pv - self.crippled_halves

    @property
    def mov_conceded(self) -> Decimal:
        return max(ZERO, self.full_mov - self.surviving_pv)

    @property
    def wiped_out(self) -> bool:
        return self.destroyed_pv == self.board_pv

    def card(self, unit: str) -> Card:
        if unit not in self.cards:
            raise Refusal(
                "unit_not_deployed", f"{self.name} did not deploy that unit, only {listed(self.labels.values())}."
            )
        return self.cards[unit]

    def describe(self, card: Card) -> str:
        return f"{self.name}'s {self.labels[card.id]}"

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
