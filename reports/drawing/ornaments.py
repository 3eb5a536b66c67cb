"""The border, the laurels and the rule of the sheets that are framed."""

from collections.abc import Callable
from math import cos, pi, sin

from reports.drawing.box import Box, Point
from reports.drawing.pen import Pen
from reports.style import GOLD, NAVY, RuleStyle

BORDER_WIDTH = 8
FINE_GOLD = RuleStyle(0.6, colour=GOLD)

_OUTER = RuleStyle(2.6, colour=NAVY)
_NOTCH = 13
_PAIRS_OF_LEAVES = 8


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
    x, y = centre
    pen.fill(GOLD, (x - radius, y), [[(x, y - radius)], [(x + radius, y)], [(x, y + radius)]])


def draw_star(pen: Pen, centre: Point, radius: float) -> None:
    reaches = [(radius * (0.4 if number % 2 else 1), number * pi / 5) for number in range(10)]
    start, *rest = [(centre[0] + reach * sin(angle), centre[1] - reach * cos(angle)) for reach, angle in reaches]
    pen.fill(GOLD, start, [[point] for point in rest])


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
    _draw_branch(pen, lambda across, up: (x - apart / 2 - across * radius, y - up * radius), foot)
    _draw_branch(pen, lambda across, up: (x + apart / 2 + across * radius, y - up * radius), foot)


def _draw_branch(pen: Pen, place: Callable[[float, float], Point], foot: float) -> None:
    """Along the right of a circle of radius 1, with angles counted from its lowest point."""
    tip = 0.78 * pi
    stem = [foot + (tip - foot) * step / 24 for step in range(25)]
    pen.line(FINE_GOLD, [place(sin(angle), -cos(angle)) for angle in stem])

    def leaf(angle: float, lean: float, length: float) -> None:
        along, out = cos(angle + lean), sin(angle + lean)

        def at(forward: float, aside: float) -> Point:
            forward, aside = forward * length, aside * length
            return place(sin(angle) + forward * along - aside * out, -cos(angle) + forward * out + aside * along)

        sides = [[at(0.25, 0.24), at(0.65, 0.2), at(1, 0)], [at(0.65, -0.2), at(0.25, -0.24), at(0, 0)]]
        pen.fill(GOLD, at(0, 0), sides)

    pairs = round(_PAIRS_OF_LEAVES * (tip - foot) / (0.76 * pi))
    for number in range(pairs):
        angle, length = foot + (tip - foot) * (number + 0.6) / pairs, 0.44 - 0.12 * number / pairs
        leaf(angle, -0.5, length)
        leaf(angle, 0.8, length * 0.9)
    leaf(tip, 0.12, 0.36)
