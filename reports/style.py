"""The look that all sheets share. Lengths are in points; greys run from 0, black, to 1, white."""

from dataclasses import dataclass, replace
from enum import StrEnum

Colour = tuple[float, float, float]  # red, green and blue


class Face(StrEnum):
    """Of the serif font, for the sheets that are framed."""

    ROMAN = "Regular"
    ITALIC = "Italic"


@dataclass(frozen=True)
class TextStyle:
    size: float
    bold: bool = False
    grey: float = 0
    colour: Colour | None = None  # in place of the grey
    face: Face | None = None

    @property
    def leading(self) -> float:
        return self.size * 1.3

    def baseline(self, middle: float) -> float:
        """Where to write so that capitals and figures are centred on `middle`."""
        return middle + self.size * 0.357

    def scaled(self, factor: float) -> "TextStyle":
        return TextStyle(self.size * factor, self.bold, self.grey, self.colour, self.face)

    def strong(self) -> "TextStyle":
        return replace(self, bold=True, grey=0)


@dataclass(frozen=True)
class RuleStyle:
    thickness: float
    grey: float = 0
    dashes: tuple[float, ...] = ()  # the lengths of a dash and of a space
    colour: Colour | None = None


MARGIN = 36  # half an inch, which every office printer reaches
COLUMN_GAP = 20  # between things that stand side by side
MUTED = 0.3  # dark enough to survive a photocopier
TINT = 0.92
BLACK, WHITE = 0, 1
NAVY, GOLD = (0.07, 0.14, 0.27), (0.62, 0.46, 0.14)  # only for the sheets that are framed. Both are legible as greys

TITLE = TextStyle(21, bold=True)
HEADING = TextStyle(11.5, bold=True)
SUBTITLE = TextStyle(9.5, grey=MUTED)
COLUMN_HEADING = TextStyle(8.5, bold=True)
NAME = TextStyle(11)
PROSE = TextStyle(9.5)
FIGURE = TextStyle(10)
STRONG_FIGURE = TextStyle(10, bold=True)
DETAIL = TextStyle(8.5)
STRONG_DETAIL = TextStyle(8.5, bold=True)
SMALL = TextStyle(7.5, grey=MUTED)
STRONG_SMALL = TextStyle(7.5, bold=True)
MARK = TextStyle(6.5, bold=True)
FINE_PRINT = TextStyle(7, grey=MUTED)

HEAVY_RULE = RuleStyle(1.1)
UNDERLINE = RuleStyle(0.8)
THIN_RULE = RuleStyle(0.5)
HAIRLINE = RuleStyle(0.35, grey=0.62)
WRITING_LINE = RuleStyle(0.5, grey=MUTED, dashes=(0.8, 1.6))
