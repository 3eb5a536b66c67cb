"""The best draw of some players, as a weighted matching. It takes seconds for a thousand, so callers bring few."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby

from service.domain.contenders import Contender
from service.domain.draws import Draw, draw_of


def best_draw(
    line: Sequence[Contender],
    bye_turns: Mapping[str, int],
    seen_as: Callable[[Contender], Contender] = lambda contender: contender,
) -> Draw:
    """The best for the players as they are `seen_as`, which may hide past meetings and clubs. Of equals, it takes one
    with the fewest tables at which something is hidden, and then the nearest neighbours in the line."""
    import rustworkx  # with numpy, too slow to load for every command

    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(_weighted_edges(line, [*map(seen_as, line)], bye_turns))
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    bye = next((line[min(pair)] for pair in matching if len(line) in pair), None)
    pairs = [(line[a], line[b]) for a, b in matching if len(line) not in (a, b)]
    return draw_of(pairs, bye, bye_turns[bye.id] if bye else 0)


def _weighted_edges(
    line: Sequence[Contender], seen: Sequence[Contender], bye_turns: Mapping[str, int]
) -> list[tuple[int, int, int]]:
    """Between places in the line, the heavier the better. The place after the last stands for the bye."""
    # One unit of each criterion outweighs the worst total of all below it. The sum stays far under the 125 bits
    # at which rustworkx goes wrong.
    size = len(line)
    hidden_unit = size * size
    club_unit = hidden_unit * size
    spread_unit = club_unit * size
    bye_unit = spread_unit * (size * (line[0].score - line[-1].score) ** 2 + 1)
    rematch_unit = bye_unit * (len(bye_turns) + 1)

    def weigh(one: Contender, other: Contender) -> int:
        spread = (one.score - other.score) ** 2
        return (other.id in one.met) * rematch_unit + spread * spread_unit + one.is_clubmate_of(other) * club_unit

    edges = [
        (a, b, (cost := weigh(seen[a], seen[b])) + (cost < weigh(line[a], line[b])) * hidden_unit + b - a)
        for a, b in _within_reach(seen)
    ]
    edges += [(a, size, bye_turns[one.id] * bye_unit) for a, one in enumerate(line) if bye_turns]
    return [(a, b, 2 * rematch_unit - cost) for a, b, cost in edges]


def _within_reach(line: Sequence[Contender]) -> Iterator[tuple[int, int]]:
    """The places that may meet in a best draw. If a third player's score lies between theirs, the two tables would be
    closer for exchanging opponents, so that must mean a rematch for one of the two. Each of their past meetings can
    excuse one table in this way, and the bye one player."""
    above, through = {}, {}
    for score, level in groupby(range(len(line)), lambda place: line[place].score):
        places = list(level)
        above[score], through[score] = places[0], places[-1] + 1
    most_met = max(len(contender.met) for contender in line)
    for a, one in enumerate(line):
        for b in range(a + 1, len(line)):
            between = above[line[b].score] - through[one.score]
            if between > 2 * (len(one.met) + most_met) + 1:
                break
            if between <= 2 * (len(one.met) + len(line[b].met)) + 1:
                yield a, b
