"""The ornaments' shapes, each worked out once: around the origin, with a radius of 1, and with y measured upwards."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, pi, sin
from typing import NewType

from reports.drawing.box import Point

Shape = NewType("Shape", str)  # the operators that fill it

_TIP = 0.78 * pi  # of a branch, which follows the right of a circle. Its angles are counted from the lowest point
_PAIRS_OF_LEAVES = 8


def _shape(start: Point, edges: Iterable[Sequence[Point]]) -> Shape:
    """An edge is the end of a straight line, or a curve's two control points and its end."""
    steps = [([start], "m"), *((edge, "c" if edge[1:] else "l") for edge in edges)]
    return Shape("".join("".join(f"{x:.3f} {y:.3f} " for x, y in points) + f"{kind} " for points, kind in steps) + "f")


def _star(points: int, waist: float) -> Shape:
    reaches = [(waist if number % 2 else 1, number * pi / points) for number in range(2 * points)]
    start, *rest = [(reach * sin(angle), reach * cos(angle)) for reach, angle in reaches]
    return _shape(start, [[point] for point in rest])


DIAMOND, STAR = _star(2, waist=1), _star(5, waist=0.4)


@lru_cache
def stem(foot: float) -> list[Point]:
    angles = [foot + (_TIP - foot) * step / 24 for step in range(25)]
    return [(sin(angle), -cos(angle)) for angle in angles]


@lru_cache
def leaves(foot: float) -> Shape:
    pairs = round(_PAIRS_OF_LEAVES * (_TIP - foot) / (0.76 * pi))
    found = []
    for number in range(pairs):
        angle, length = foot + (_TIP - foot) * (number + 0.6) / pairs, 0.44 - 0.12 * number / pairs
        found += [_leaf(angle, -0.5, length), _leaf(angle, 0.8, length * 0.9)]
    return Shape(" ".join([*found, _leaf(_TIP, 0.12, 0.36)]))


def _leaf(angle: float, lean: float, length: float) -> Shape:
    along, out = length * cos(angle + lean), length * sin(angle + lean)

    def at(forward: float, aside: float) -> Point:
        return sin(angle) + forward * along - aside * out, -cos(angle) + forward * out + aside * along

    return _shape(at(0, 0), [[at(0.25, 0.24), at(0.65, 0.2), at(1, 0)], [at(0.65, -0.2), at(0.25, -0.24), at(0, 0)]])
