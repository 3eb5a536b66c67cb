"""The formations in a game, and what has become of each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from typing import Any

from service.domain.state import State
from service.games.microcosmic.rules.armies import Formation


class Fate(StrEnum):
    IN_RESERVE = "in_reserve"
    STEADY = "steady"
    ROUTED = "routed"
    DESTROYED = "destroyed"
    EXITED = "exited"


@dataclass(frozen=True)
class Fielded:
    formation: Formation
    owner: str
    side: str
    fate: Fate
    stands: int  # left
    credited_to: str | None = None  # the side that routed or destroyed it
    is_counted: bool = False  # until then, its stands are taken to be all there
    rerolls: int = 0  # its XP as the game began
    rerolls_used: int = 0
    parts: tuple[Formation, ...] = ()  # if it combines several

    @property
    def key(self) -> tuple[str, str]:
        return self.owner, self.formation.id

    @property
    def as_recruited(self) -> tuple[Formation, ...]:
        """Itself, or those that it combines."""
        return self.parts or (self.formation,)

    @property
    def has_survived(self) -> bool:
        """So far, and it has taken part."""
        return self.fate not in (Fate.IN_RESERVE, Fate.DESTROYED)


@dataclass
class Troops(State):
    by_key: dict[tuple[str, str], Fielded] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Fielded]:
        return iter(self.by_key.values())

    def put(self, fielded: Fielded, **changes: Any) -> Fielded:
        changed = self.by_key[fielded.key] = replace(fielded, **changes)
        return changed

    def of_player(self, player: str) -> list[Fielded]:
        return [each for each in self if each.owner == player]

    def of_side(self, side: str, *fates: Fate) -> list[Fielded]:
        return [each for each in self if each.side == side and (each.fate in fates or not fates)]

    def taken_by(self, side: str, fate: Fate) -> list[Fielded]:
        return [each for each in self if each.credited_to == side and each.fate is fate]

    def damage_done_by(self, side: str) -> Decimal:
        """The cost destroyed, and exactly half the cost that stands routed."""
        return cost_of(self.taken_by(side, Fate.DESTROYED)) + Decimal(cost_of(self.taken_by(side, Fate.ROUTED))) / 2


def cost_of(formations: list[Fielded]) -> int:
    return sum(each.formation.cost for each in formations)
