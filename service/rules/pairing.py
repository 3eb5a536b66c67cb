"""Swiss pairing that is optimal over the whole field.

In strict order of importance: the fewest rematches; the bye to a player with the fewest byes, and of those the lowest
ranked; the least sum of squared differences in wins; then by lot.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

FIRST_WINDOW = 8


@dataclass(frozen=True)
class Contender:
    id: str
    rank: int
    wins: int
    byes: int
    met: frozenset[str]
    lot: bytes


class Cost(NamedTuple):
    """Compares in the order of importance."""

    rematches: int
    bye_turn: int  # 0 if the bye goes to the player whose turn it is, 1 to the next, and so on
    spread: int


@dataclass(frozen=True)
class Draw:
    pairs: Sequence[tuple[Contender, Contender]]  # best table first, and the higher ranked first in each
    bye: Contender | None
    cost: Cost


def pair_swiss(field: Sequence[Contender]) -> Draw:
    """Matching every player against every other takes seconds for a thousand, and neighbours in wins almost always
    suffice. So this tries a window of neighbours, and widens it until the answer is as good as any could be."""
    line = sorted(field, key=lambda contender: (-contender.wins, contender.lot))
    bye_queue = sorted(field, key=lambda contender: (contender.byes, -contender.rank)) if len(field) % 2 else []
    ideal, window = _ideal_cost(line, bye_queue), FIRST_WINDOW
    while (draw := _best_within(window, line, bye_queue)).cost > ideal and window < len(line):
        window *= 4
    return draw


def _ideal_cost(line: Sequence[Contender], bye_queue: Sequence[Contender]) -> Cost:
    """What it would cost if nobody had met: neighbours in wins play each other."""
    wins = [contender.wins for contender in line if not bye_queue or contender is not bye_queue[0]]
    return Cost(0, 0, sum((one - other) ** 2 for one, other in zip(wins[::2], wins[1::2], strict=True)))


def _best_within(window: int, line: Sequence[Contender], bye_queue: Sequence[Contender]) -> Draw:
    import rustworkx  # with numpy, too slow to load for every command

    # One unit of each criterion outweighs the worst total of all below it. The sum stays far under the 125 bits
    # at which rustworkx goes wrong.
    size = len(line)
    spread_unit = size * size
    bye_unit = spread_unit * (size * (line[0].wins - line[-1].wins) ** 2 + 1)
    rematch_unit = bye_unit * (size + 1)
    bye_turn = {contender.id: turn for turn, contender in enumerate(bye_queue)}

    edges = [
        (a, b, (other.id in one.met) * rematch_unit + (one.wins - other.wins) ** 2 * spread_unit + b - a)
        for a, one in enumerate(line)
        for b, other in enumerate(line[a + 1 : a + 1 + window], a + 1)
    ]
    edges += [(a, size, bye_turn[one.id] * bye_unit) for a, one in enumerate(line) if bye_queue]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(edges)
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda cost: 2 * rematch_unit - cost
    )

    bye = next((line[min(pair)] for pair in matching if size in pair), None)
    pairs = [_by_rank(line[a], line[b]) for a, b in matching if size not in (a, b)]
    cost = Cost(
        rematches=sum(other.id in one.met for one, other in pairs),
        bye_turn=bye_turn[bye.id] if bye else 0,
        spread=sum((one.wins - other.wins) ** 2 for one, other in pairs),
    )
    return Draw(sorted(pairs, key=lambda pair: pair[0].rank), bye, cost)


def _by_rank(one: Contender, other: Contender) -> tuple[Contender, Contender]:
    return (one, other) if one.rank < other.rank else (other, one)
