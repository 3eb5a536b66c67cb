from dataclasses import replace
from itertools import combinations
from random import Random

import networkx
import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from service.domain import pairing
from service.domain.contenders import Contender
from service.domain.pairing import pair_swiss


def field(wins, met="", byes=""):
    """Players a, b, c, … in rank order. `met` is pairs such as "ab cd"."""
    names = "abcdefghijklmnopqrstuvwxyz"
    return [
        Contender(
            name,
            rank,
            won,
            byes.count(name),
            frozenset("".join(pair for pair in met.split() if name in pair)) - {name},
            name.encode(),
        )
        for rank, (name, won) in enumerate(zip(names, wins, strict=False), 1)
    ]


def tables(draw):
    return " ".join(one.id + other.id for one, other in draw.pairs), draw.bye and draw.bye.id


@pytest.mark.parametrize(
    ("contenders", "expected"),
    [
        (field([1, 1, 0, 0]), ("ab cd", None)),
        # Pairing from the top would give ab, and leave c and d their rematch.
        (field([2, 1, 1, 0], met="cd ad"), ("ac bd", None)),
        (field([1, 1, 0]), ("ab", "c")),
        (field([1, 1, 1], byes="c"), ("ac", "b")),
        # The bye is c's by right, but avoiding a rematch matters more.
        (field([1, 1, 0], met="ab"), ("ac", "b")),
        # Two gaps of one win are better than one gap of two.
        (field([2, 1, 1, 0]), ("ab cd", None)),
        (field([1, 0], met="ab"), ("ab", None)),
    ],
)
def test_small_fields(contenders, expected):
    assert tables(pair_swiss(contenders)) == expected


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([player for player in players[1:] if player is not other]):
            yield [(players[0], other), *rest]


def by_the_rulings(pairs, bye):
    rematches = sum(other.id in one.met for one, other in pairs)
    spread = sum((one.score - other.score) ** 2 for one, other in pairs)
    clubmates = sum(one.club == other.club for one, other in pairs if one.club)
    return rematches, (bye.byes, -bye.rank) if bye else (), spread, clubmates


def in_clubs(dice, contenders):
    """From one club that has nearly everybody, to many small ones. Some players have none."""
    clubs = [None, *"NSEWXYZ"[: dice.choice([1, 2, 2, 3, 7])]]
    sizes = [dice.random() ** 2 for _ in clubs]
    return [replace(contender, club=dice.choices(clubs, sizes)[0]) for contender in contenders]


def brute_force(contenders):
    byes = contenders if len(contenders) % 2 else [None]
    return min(
        by_the_rulings(pairs, bye) for bye in byes for pairs in every_pairing([c for c in contenders if c is not bye])
    )


def random_field(dice, size, density):
    names = "abcdefghijklmnopqrstuvwxyz"[:size]
    met = " ".join(one + other for one, other in combinations(names, 2) if dice.random() < density)
    return field([dice.randint(0, 5) for _ in names], met, "".join(dice.choices(names, k=size)))


@pytest.mark.parametrize("block", [2, 4, pairing.BLOCK])
def test_it_is_as_good_as_brute_force_however_narrowly_it_starts(monkeypatch, block):
    monkeypatch.setattr(pairing, "BLOCK", block)
    dice = Random(1)
    for _ in range(300):
        contenders = random_field(dice, dice.randint(2, 10), dice.random())
        draw = pair_swiss(contenders)
        assert by_the_rulings(draw.pairs, draw.bye) == brute_force(contenders)


@pytest.mark.parametrize("block", [2, 4, pairing.BLOCK])
def test_with_clubs_it_is_as_good_as_brute_force(monkeypatch, block):
    monkeypatch.setattr(pairing, "BLOCK", block)
    dice = Random(2)
    for _ in range(300):
        contenders = in_clubs(dice, random_field(dice, dice.randint(2, 10), dice.random() ** 3))
        contenders = [replace(contender, score=contender.score // 2) for contender in contenders]
        draw = pair_swiss(contenders)
        assert by_the_rulings(draw.pairs, draw.bye) == brute_force(contenders)


def by_networkx(field):
    """On the whole graph."""
    graph, by_id = networkx.Graph(), {one.id: one for one in field}
    for one, other in combinations(field, 2):
        rematches, _, spread, clubmates = by_the_rulings([(one, other)], None)
        graph.add_edge(one.id, other.id, weight=rematches * 10**12 + spread * 10**3 + clubmates)
    for turn, one in enumerate(sorted(field, key=lambda one: (one.byes, -one.rank)) if len(field) % 2 else []):
        graph.add_edge(one.id, "bye", weight=turn * 10**9)
    tables = [[by_id[one] for one in pair if one != "bye"] for pair in networkx.min_weight_matching(graph)]
    bye = next((table[0] for table in tables if len(table) == 1), None)
    return by_the_rulings([table for table in tables if len(table) == 2], bye)


def large_field(dice, size, meetings):
    ids, top = [f"p{number}" for number in range(size)], dice.randint(0, 6)
    met = [set(dice.sample(ids, 2)) for _ in range(meetings)]
    opponents = {one: frozenset(other for pair in met if one in pair for other in pair - {one}) for one in ids}
    return [
        Contender(one, rank, dice.randint(0, top), 0, opponents[one], dice.randbytes(4)) for rank, one in enumerate(ids)
    ]


def test_with_clubs_a_field_of_several_blocks_is_as_good_as_networkx():
    dice = Random(3)
    for _ in range(80):
        size = 2 * dice.randint(6, 20)
        contenders = in_clubs(dice, large_field(dice, size, dice.choice([0, size, 2 * size])))
        draw = pair_swiss(contenders)
        assert sorted(each.id for pair in draw.pairs for each in pair) == sorted(each.id for each in contenders)
        assert by_the_rulings(draw.pairs, None) == by_networkx(contenders)


def test_whoever_is_paired_down_is_chosen_to_keep_clubmates_apart():
    contenders = [replace(each, club=club) for each, club in zip(field([1, 1, 1, 0, 0, 0]), "NNSNSS", strict=True)]
    assert pair_swiss(contenders).cost.clubmates == 0


def test_the_lot_stands_where_it_pairs_no_clubmates():
    contenders = [replace(each, club=club) for each, club in zip(field([1, 1, 1, 0, 0, 0]), "NSNSNS", strict=True)]
    assert tables(pair_swiss(contenders)) == ("ab cd ef", None)


def test_a_rematch_is_avoided_even_by_pairing_top_against_bottom():
    contenders = field(range(25, -1, -1), met=" ".join(f"a{other}" for other in "bcdefghijklmnopqrstuvwxy"))
    assert tables(pair_swiss(contenders))[0].startswith("az")


@for_all(st.randoms(use_true_random=False), st.integers(2, 26))
def test_everyone_is_seated_once_whatever_order_they_come_in(dice, size):
    contenders = random_field(dice, size, 0.3)
    seats, bye = tables(pair_swiss(contenders))
    assert sorted(seats.replace(" ", "") + (bye or "")) == [contender.id for contender in contenders]
    assert tables(pair_swiss(contenders[::-1])) == (seats, bye)
