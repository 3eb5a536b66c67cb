"""Swiss pairing that is optimal over the whole field.

In strict order of importance: the fewest rematches; the bye to a player with the fewest byes, and of those the lowest
ranked; the least sum of squared differences in score; the fewest pairs of clubmates; then by lot. `look_ahead.py` adds
a criterion for small fields.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from service.domain.clubmates import kept_apart
from service.domain.contenders import Contender

BLOCK = 16
FIRST_WINDOW = 8


class Cost(NamedTuple):
    """Compares in the order of importance."""

    rematches: int
    bye_turn: int  # 0 if the bye goes to the player whose turn it is, 1 to the next, and so on
    spread: int
    clubmates: int


@dataclass(frozen=True)
class Draw:
    pairs: Sequence[tuple[Contender, Contender]]  # best table first, and the higher ranked first in each
    bye: Contender | None
    cost: Cost
    looked_ahead: bool = False  # a draw with a fairer bye or closer scores was passed over, for later rounds' sake
    clubmates_by_choice: bool = False  # so was one with fewer clubmates


def pair_swiss(field: Sequence[Contender]) -> Draw:
    """Matching every player against every other takes seconds for a thousand, and neighbours in score almost always
    suffice. So this tries neighbours, then ever wider windows, until the answer is as good as any could be."""
    line, bye_queue = in_line(field), bye_queue_of(field)
    bye = bye_queue[0] if bye_queue else None
    playing = [contender for contender in line if contender is not bye]
    draw, ideal, window = _block_by_block(playing, bye), _ideal_cost(playing), FIRST_WINDOW
    while draw.cost > ideal:
        draw = _best_within(window, line, bye_queue)
        if window >= len(line):
            break
        window *= 4
    return draw


def in_line(field: Sequence[Contender]) -> list[Contender]:
    """Leaving out whoever is due the bye, neighbours would make the best draw if nobody had met."""
    line = sorted(field, key=lambda contender: (-contender.score, contender.lot))
    bye = next(iter(bye_queue_of(field)), None)
    playing = iter(kept_apart([contender for contender in line if contender is not bye]))
    return [contender if contender is bye else next(playing) for contender in line]


def bye_queue_of(field: Sequence[Contender]) -> list[Contender]:
    return sorted(field, key=lambda contender: (contender.byes, -contender.rank)) if len(field) % 2 else []


def _block_by_block(playing: Sequence[Contender], bye: Contender | None) -> Draw:
    """Neighbours play each other. Only a block in which that would be a rematch needs a matching."""
    pairs: list[tuple[Contender, Contender]] = []
    for start in range(0, len(playing), BLOCK):
        block = playing[start : start + BLOCK]
        neighbours = list(zip(block[::2], block[1::2], strict=True))
        has_rematch = any(other.id in one.met for one, other in neighbours)
        pairs += _best_within(BLOCK, block, []).pairs if has_rematch else neighbours
    return draw_of(pairs, bye, bye_turn=0)


def _ideal_cost(playing: Sequence[Contender]) -> Cost:
    """What it would cost if nobody had met: neighbours play each other."""
    return _cost_of(list(zip(playing[::2], playing[1::2], strict=True)), bye_turn=0)._replace(rematches=0)


def weighted_edges(
    window: int, line: Sequence[Contender], bye_queue: Sequence[Contender]
) -> list[tuple[int, int, int]]:
    """Between places in the line, the heavier the better. The place after the last stands for the bye."""
    # One unit of each criterion outweighs the worst total of all below it. The sum stays far under the 125 bits
    # at which rustworkx goes wrong.
    size = len(line)
    club_unit = size * size
    spread_unit = club_unit * (sum(contender.club is not None for contender in line) // 2 + 1)
    bye_unit = spread_unit * (size * (line[0].score - line[-1].score) ** 2 + 1)
    rematch_unit = bye_unit * (size + 1)
    bye_turn = {contender.id: turn for turn, contender in enumerate(bye_queue)}

    def cost_of(one: Contender, other: Contender) -> int:
        spread = (one.score - other.score) ** 2
        return (other.id in one.met) * rematch_unit + spread * spread_unit + one.is_clubmate_of(other) * club_unit

    edges = [
        (a, b, cost_of(one, other) + b - a)
        for a, one in enumerate(line)
        for b, other in enumerate(line[a + 1 : a + 1 + window], a + 1)
    ]
    edges += [(a, size, bye_turn[one.id] * bye_unit) for a, one in enumerate(line) if bye_queue]
    return [(a, b, 2 * rematch_unit - cost) for a, b, cost in edges]


def _best_within(window: int, line: Sequence[Contender], bye_queue: Sequence[Contender]) -> Draw:
    import rustworkx  # with numpy, too slow to load for every command

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(weighted_edges(window, line, bye_queue))
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    bye = next((line[min(pair)] for pair in matching if len(line) in pair), None)
    pairs = [(line[a], line[b]) for a, b in matching if len(line) not in (a, b)]
    return draw_of(pairs, bye, bye_turn=bye_queue.index(bye) if bye else 0)


def _cost_of(pairs: Sequence[tuple[Contender, Contender]], bye_turn: int) -> Cost:
    return Cost(
        rematches=sum(other.id in one.met for one, other in pairs),
        bye_turn=bye_turn,
        spread=sum((one.score - other.score) ** 2 for one, other in pairs),
        clubmates=sum(one.is_clubmate_of(other) for one, other in pairs),
    )


def draw_of(pairs: Sequence[tuple[Contender, Contender]], bye: Contender | None, bye_turn: int) -> Draw:
    by_rank = [(one, other) if one.rank < other.rank else (other, one) for one, other in pairs]
    return Draw(sorted(by_rank, key=lambda pair: pair[0].rank), bye, _cost_of(pairs, bye_turn))
