"""The border, the laurels and the rule of the sheets that are framed."""

from math import pi

from reports.drawing.box import Box, Point
from reports.drawing.pen import Pen
from reports.drawing.shapes import DIAMOND, STAR, leaves, stem
from reports.style import GOLD, NAVY, RuleStyle

BORDER_WIDTH = 8
FINE_GOLD = RuleStyle(0.6, colour=GOLD)

_OUTER = RuleStyle(2.6, colour=NAVY)
_NOTCH = 13


def draw_border(pen: Pen, box: Box) -> None:
    """A heavy line, and inside it a fine one that steps round a diamond in each corner."""
    pen.outline(_OUTER, box)
    inner = box.inset(BORDER_WIDTH - 2, BORDER_WIDTH - 2)
    corners = [
        (inner.left, inner.top),
        (inner.right, inner.top),
        (inner.right, inner.bottom),
        (inner.left, inner.bottom),
    ]
    points: list[Point] = []
    for number, (x, y) in enumerate(corners):
        across, down = _NOTCH if x < box.centre else -_NOTCH, _NOTCH if y < box.middle else -_NOTCH
        step = [(x, y + down), (x + across, y + down), (x + across, y)]
        points += step[::-1] if number % 2 else step
        draw_diamond(pen, (x + across / 3, y + down / 3), 3.6)
    pen.line(FINE_GOLD, [*points, *points[:2]])


def draw_diamond(pen: Pen, centre: Point, radius: float) -> None:
    pen.fill(GOLD, DIAMOND, centre, radius)


def draw_star(pen: Pen, centre: Point, radius: float) -> None:
    pen.fill(GOLD, STAR, centre, radius)


def draw_divider(pen: Pen, centre: Point, width: float) -> None:
    x, y = centre
    for side in (-1, 1):
        pen.rule(FINE_GOLD, x + side * 16, x + side * width / 2, y)
        draw_diamond(pen, (x + side * 9, y), 1.8)
    draw_diamond(pen, centre, 3.4)


def draw_laurels(pen: Pen, centre: Point, radius: float, apart: float = 0) -> None:
    """Two branches that rise from the foot of a circle. Moved `apart`, they stand on either side of a name."""
    x, y = centre
    foot = 0.2 * pi if apart else 0.02 * pi
    for side in (-1, 1):
        middle = x + side * apart / 2
        pen.line(FINE_GOLD, [(middle + side * across * radius, y - up * radius) for across, up in stem(foot)])
        pen.fill(GOLD, leaves(foot), (middle, y), radius, side)
