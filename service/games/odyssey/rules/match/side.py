"""One player's deployment, and what has become of it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from service.domain.fields import about
from service.domain.refusals import Refusal
from service.domain.state import State, shallow_copy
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


@dataclass(kw_only=True, unsafe_hash=True)
class DeployedUnit(Card):
    condition: Condition
    lost_in_turn: Annotated[int | None, about("When it came to that condition.")]
    marks: Annotated[Marks | None, about("What is left on its card, once damage has been logged.")]

    @classmethod
    def of(cls, card: Card) -> "DeployedUnit":
        return cls(**vars(card), condition=WHOLE, lost_in_turn=None, marks=None)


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
    cards: dict[str, DeployedUnit]  # each is replaced, never changed, so forks and answers can share them
    commanders: tuple[str, ...]
    force_pv: int
    half_pv: HalfPv
    full_mov: int
    board_pv: int = field(init=False)
    destroyed_pv: Decimal = ZERO
    crippled_halves: Decimal = ZERO

    def __post_init__(self) -> None:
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

    def card(self, unit: str) -> DeployedUnit:
        if unit not in self.cards:
            raise Refusal(
                "unit_not_deployed", f"{self.name} did not deploy that unit, only {listed(self.labels.values())}."
            )
        return self.cards[unit]

    def describe(self, card: Card) -> str:
        return f"{self.name}'s {self.labels[card.id]}"

    def holds_ground(self, card: Card) -> bool:
        return card.on_board and self.cards[card.id].condition is not DESTROYED

    def worsen(self, card: Card, condition: Condition, turn: int) -> None:
        if self.cards[card.id].condition is CRIPPLED:
            self.crippled_halves -= self.half_pv.of(card.pv)  # crippled and then destroyed counts once
        if condition is CRIPPLED:
            self.crippled_halves += self.half_pv.of(card.pv)
        else:
            self.destroyed_pv += card.pv
        unit = self.cards[card.id] = shallow_copy(self.cards[card.id])
        unit.condition, unit.lost_in_turn = condition, turn

    def mark(self, card: Card, marks: Marks) -> None:
        unit = self.cards[card.id] = shallow_copy(self.cards[card.id])
        unit.marks = marks
