from decimal import Decimal

import pytest

from service.games.microcosmic.rules.firepower import Cover, dice

# The printed chart, a column at a time, for strengths 1 to 30.
CHART = [
    ((Cover.OPEN, 2), "2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60"),
    ((Cover.OPEN, 1), "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30"),
    ((Cover.OPEN, 0), "1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12 13 13 14 14 15 15"),
    ((Cover.PARTIAL, 0), "1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 6 6 7 7 7 8 8 8 9 9 9 10 10 10"),
    ((Cover.FULL, 0), "1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8"),
]


@pytest.mark.parametrize(("column", "cells"), CHART)
def test_every_cell_of_the_chart(column, cells):
    cover, shifts = column
    found = [dice(strength, cover, routed=shifts > 0, surrounded=shifts > 1) for strength in range(1, 31)]
    assert found == list(map(int, cells.split()))


def test_firepower_is_rounded_up_before_it_is_doubled():
    assert dice(Decimal("2.25"), Cover.OPEN, routed=True, surrounded=True) == 6


def test_each_shift_is_one_column():
    assert dice(12, Cover.FULL, surrounded=True) == dice(12, Cover.FULL, routed=True) == 4
    assert dice(12, Cover.OPEN, obscured=True) == 4
    assert dice(12, Cover.OPEN, routed=True, obscured=True) == 6


def test_fog_over_full_cover_divides_by_five():
    assert [dice(strength, Cover.FULL, obscured=True) for strength in (20, 21)] == [4, 5]
