from itertools import combinations
from random import Random

import pytest
import rustworkx

from service.domain.contenders import Contender
from service.domain.draws import cost_of, draw_of
from service.domain.pairing import bye_queue_of, in_line, pair_swiss
from service.domain.stand_ins import perfected
from tests.domain.test_pairing import by_networkx, by_the_rulings, in_clubs


def layered(dice, sizes, meetings, gaps=(1,)):
    """So many players on each score, from the top down. `meetings` are pairs of their places."""
    scores, score = [], 0
    for size in sizes:
        scores += [score := score - dice.choice(gaps)] * size
    met = [set() for _ in scores]
    for a, b in meetings:
        met[a].add(str(b))
        met[b].add(str(a))
    return [
        Contender(str(place), place, score, int(dice.random() < 0.9), frozenset(met[place]), dice.randbytes(4))
        for place, score in enumerate(scores)
    ]


def awkward(dice, large):
    """Small groups who have met each other and some of their neighbours, beside `large` ones."""
    sizes = [dice.choice([1, 1, 2, 2, 3, 4, 6]) for _ in range(dice.randint(1, 5))]
    sizes += [dice.randint(large // 2, large) for _ in range(dice.randint(1, 2))]
    dice.shuffle(sizes)
    places, near, anywhere = range(sum(sizes)), dice.random(), dice.choice([0, 0.02, 0.1, 0.5])
    meetings, start = [pair for pair in combinations(places, 2) if dice.random() < anywhere], 0
    for size in sizes:
        group, start = places[start : start + size], start + size
        if size <= 6:
            around = places[max(0, group.start - 8) : group.stop + 8]
            meetings += [*combinations(group, 2)]
            meetings += [(a, b) for a in group for b in around if a != b and dice.random() < near]
    field = layered(dice, sizes, meetings, gaps=(1, 1, 2, 5))
    return in_clubs(dice, field) if dice.random() < 0.7 else field


def merit(draw, field):
    seated = [one.id for table in (*draw.pairs, [draw.bye]) for one in table if one]
    assert sorted(seated) == sorted(one.id for one in field)
    return by_the_rulings(draw.pairs, draw.bye)


def from_any_draw(dice, field):
    """Chance pairs them first, so that every improvement is the stand-ins' work."""
    queue = bye_queue_of(field)
    bye = dice.choice(queue) if queue else None
    playing = [one for one in dice.sample(field, len(field)) if one is not bye]
    start = draw_of([*zip(playing[::2], playing[1::2], strict=True)], bye, queue.index(bye) if bye else 0)
    return perfected(start, in_line(field), queue, ideal=cost_of([], 0))


@pytest.fixture
def matched(monkeypatch):
    """How many players each matching has had."""
    sizes, match = [], rustworkx.max_weight_matching

    def counted(graph, **options):
        sizes.append(len(graph))
        return match(graph, **options)

    monkeypatch.setattr(rustworkx, "max_weight_matching", counted)
    return sizes


@pytest.mark.long
def test_awkward_fields_are_paired_as_well_as_networkx_pairs_them(matched):
    dice, stood_in = Random(1), 0
    for _ in range(100):
        field = awkward(dice, large=20)
        best = by_networkx(field)
        assert merit(pair_swiss(field), field) == best
        assert merit(from_any_draw(dice, field), field) == best
        stood_in += matched[-1] < len(field) - 4
    assert stood_in >= 30


def all_of(*groups):
    return [pair for group in groups for pair in combinations(group, 2)]


@pytest.mark.parametrize("with_clubs", [False, True])
@pytest.mark.parametrize(
    ("sizes", "meetings", "spread"),
    [
        ([4094, 2], [(4094, 4095)], 2),
        ([2, 4094], [(0, 1)], 2),
        ([2, 4093], [(0, 1)], 2),
        ([2046, 2, 2048], [(2046, 2047)], 2),
        ([6, 2040, 4, 2040, 6], all_of(range(6), range(2046, 2050), range(4090, 4096)), 16),
        # The leader has met all twenty on the next score.
        ([1, 20, 4075], [(0, other) for other in range(1, 21)], 4),
    ],
)
def test_the_largest_field_needs_only_a_few_small_matchings(matched, sizes, meetings, spread, with_clubs):
    dice = Random(1)
    field = layered(dice, sizes, meetings)
    draw = pair_swiss(in_clubs(dice, field) if with_clubs else field)
    assert draw.cost[:3] == (0, 0, spread)
    assert max(matched) < 100
    assert len(matched) < 15
