from itertools import combinations
from random import Random

import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from service.domain import pairing
from service.domain.pairing import Contender, pair_swiss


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
    return rematches, (bye.byes, -bye.rank) if bye else (), sum((one.score - other.score) ** 2 for one, other in pairs)


def brute_force(contenders):
    byes = contenders if len(contenders) % 2 else [None]
    return min(
        by_the_rulings(pairs, bye) for bye in byes for pairs in every_pairing([c for c in contenders if c is not bye])
    )


def random_field(dice, size, density):
    names = "abcdefghijklmnopqrstuvwxyz"[:size]
    met = " ".join(one + other for one, other in combinations(names, 2) if dice.random() < density)
    return field([dice.randint(0, 5) for _ in names], met, "".join(dice.choices(names, k=size)))


@pytest.mark.parametrize(("block", "first_window"), [(2, 1), (4, 2), (pairing.BLOCK, pairing.FIRST_WINDOW)])
def test_it_is_as_good_as_brute_force_however_narrowly_it_starts(monkeypatch, block, first_window):
    monkeypatch.setattr(pairing, "BLOCK", block)
    monkeypatch.setattr(pairing, "FIRST_WINDOW", first_window)
    dice = Random(1)
    for _ in range(300):
        contenders = random_field(dice, dice.randint(2, 10), dice.random())
        draw = pair_swiss(contenders)
        assert by_the_rulings(draw.pairs, draw.bye) == brute_force(contenders)


def test_a_rematch_is_avoided_even_by_pairing_top_against_bottom():
    contenders = field(range(25, -1, -1), met=" ".join(f"a{other}" for other in "bcdefghijklmnopqrstuvwxy"))
    assert tables(pair_swiss(contenders))[0].startswith("az")


@for_all(st.randoms(use_true_random=False), st.integers(2, 26))
def test_everyone_is_seated_once_whatever_order_they_come_in(dice, size):
    contenders = random_field(dice, size, 0.3)
    seats, bye = tables(pair_swiss(contenders))
    assert sorted(seats.replace(" ", "") + (bye or "")) == [contender.id for contender in contenders]
    assert tables(pair_swiss(contenders[::-1])) == (seats, bye)
