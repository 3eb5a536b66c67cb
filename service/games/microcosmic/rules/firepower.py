"""How many dice an attack rolls."""

from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from math import ceil

# The chart's five columns, and one more for cover that fog or dust has thickened.
DIVISORS = (Fraction(1, 2), 1, 2, 3, 4, 5)


class Cover(StrEnum):
    OPEN = "open"
    PARTIAL = "partial"
    FULL = "full"


COLUMNS = {Cover.OPEN: 2, Cover.PARTIAL: 3, Cover.FULL: 4}


def dice(
    strength: Decimal | int, cover: Cover, *, routed: bool = False, surrounded: bool = False, obscured: bool = False
) -> int:
    return chart_row(strength)[COLUMNS[cover] - routed - surrounded + obscured]


def chart_row(strength: Decimal | int) -> list[int]:
    return [ceil(Fraction(ceil(strength)) / divisor) for divisor in DIVISORS]
