"""Swiss pairing that is optimal over the whole field.

In strict order of importance: the fewest rematches; the bye to a player with the fewest byes, and of those the lowest
ranked; the least sum of squared differences in score; the fewest pairs of clubmates; then by lot. `look_ahead.py` adds
a criterion for small fields.
"""

from collections.abc import Sequence

from service.domain.clubmates import kept_apart
from service.domain.contenders import Contender
from service.domain.draws import Draw, Opponents, cost_of, draw_of
from service.domain.matching import best_draw
from service.domain.stand_ins import perfected

BLOCK = 16


def pair_swiss(field: Sequence[Contender]) -> Draw:
    """Neighbours in the line almost always suffice. The ideal is what they would cost if nobody had met."""
    line, bye_queue = in_line(field), bye_queue_of(field)
    bye = bye_queue[0] if bye_queue else None
    playing = [contender for contender in line if contender is not bye]
    ideal = cost_of(_neighbours(playing), bye_turn=0)._replace(rematches=0)
    return perfected(draw_of(_block_by_block(playing), bye, bye_turn=0), line, bye_queue, ideal)


def in_line(field: Sequence[Contender]) -> list[Contender]:
    """Leaving out whoever is due the bye, neighbours would make the best draw if nobody had met."""
    line = sorted(field, key=lambda contender: (-contender.score, contender.lot))
    bye = next(iter(bye_queue_of(field)), None)
    playing = iter(kept_apart([contender for contender in line if contender is not bye]))
    return [contender if contender is bye else next(playing) for contender in line]


def bye_queue_of(field: Sequence[Contender]) -> list[Contender]:
    return sorted(field, key=lambda contender: (contender.byes, -contender.rank)) if len(field) % 2 else []


def _block_by_block(playing: Sequence[Contender]) -> list[Opponents]:
    """Neighbours play each other. Only a block in which that would be a rematch needs a matching."""
    pairs: list[Opponents] = []
    for start in range(0, len(playing), BLOCK):
        block = playing[start : start + BLOCK]
        has_rematch = any(other.id in one.met for one, other in _neighbours(block))
        pairs += best_draw(block, bye_turns={}).pairs if has_rematch else _neighbours(block)
    return pairs


def _neighbours(line: Sequence[Contender]) -> list[Opponents]:
    return list(zip(line[::2], line[1::2], strict=True))
