"""Places on a page, with y measured down from its top."""

from dataclasses import dataclass
from enum import Enum

Point = tuple[float, float]


class Align(Enum):
    """Each value is the share of the spare width that goes to the left of the text."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> float:
        return self.left + self.width / 2

    @property
    def middle(self) -> float:
        return self.top + self.height / 2

    def inset(self, x: float, y: float = 0) -> "Box":
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def columns(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        """Cut from left to right. The columns given as None share what the others leave."""
        return [Box(x, self.top, width, self.height) for x, width in _cut(self.left, self.width, widths, gap)]

    def rows(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        """Cut from top to bottom. The rows given as None share what the others leave."""
        return [Box(self.left, y, self.width, height) for y, height in _cut(self.top, self.height, heights, gap)]

    def equal_columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.columns(*[None] * count, gap=gap)

    def equal_rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.rows(*[None] * count, gap=gap)


def _cut(start: float, length: float, sizes: tuple[float | None, ...], gap: float) -> list[tuple[float, float]]:
    spare = length - sum(filter(None, sizes)) - gap * (len(sizes) - 1)
    share = spare / max(sizes.count(None), 1)
    pieces = []
    for size in (share if size is None else size for size in sizes):
        pieces.append((start, size))
        start += size + gap
    return pieces
