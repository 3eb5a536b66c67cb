"""Who meets whom in a round, and what that costs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from service.domain.contenders import Contender

Opponents = tuple[Contender, Contender]


class Cost(NamedTuple):
    """Compares in the order of importance."""

    rematches: int
    bye_turn: int  # 0 if the bye goes to the player whose turn it is, 1 to the next, and so on
    spread: int
    clubmates: int


@dataclass(frozen=True)
class Draw:
    pairs: Sequence[Opponents]  # best table first, and the higher ranked first in each
    bye: Contender | None
    cost: Cost
    looked_ahead: bool = False  # a draw with a fairer bye or closer scores was passed over, for later rounds' sake
    clubmates_by_choice: bool = False  # so was one with fewer clubmates


def draw_of(pairs: Sequence[Opponents], bye: Contender | None, bye_turn: int) -> Draw:
    by_rank = [(one, other) if one.rank < other.rank else (other, one) for one, other in pairs]
    return Draw(sorted(by_rank, key=lambda pair: pair[0].rank), bye, cost_of(pairs, bye_turn))


def cost_of(pairs: Sequence[Opponents], bye_turn: int) -> Cost:
    return Cost(
        rematches=sum(other.id in one.met for one, other in pairs),
        bye_turn=bye_turn,
        spread=sum((one.score - other.score) ** 2 for one, other in pairs),
        clubmates=sum(one.is_clubmate_of(other) for one, other in pairs),
    )
