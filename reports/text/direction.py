"""The order in which Arabic or Hebrew, and whatever is mixed with them, stand on a line.

A line runs from the left, and each of its `passages` from the right. Within a passage, Unicode's bidirectional
algorithm then has only to find the figures and words that run from the left again. Its rules are cited by number.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from reports.text.passages import passages
from reports.text.remembering import table

T = TypeVar("T")

# The algorithm's levels: the line itself, a passage, and what runs from the left inside a passage.
OUTSIDE, FROM_THE_RIGHT, NESTED = "0", "1", "2"

# A character for each of its classes, so that a rule is a pattern. The rest are neutral.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "ET": "%", "CS": ","}
_RULES: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"A[^LRA1]*+1[^LRA]*"), lambda found: found[0].replace("1", "2")),  # W2: figures after Arabic
    (re.compile(r"2(?:,2)+"), lambda found: "2" * len(found[0])),  # W4: their decimal points
    (re.compile(r"(?:(?<!%)%+)?1(?:[+,]?1)*%*"), lambda found: "1" * len(found[0])),  # W4, W5: the signs of others
    (re.compile(r"L[^LRA1]*+1[^LRA]*"), lambda found: found[0].replace("1", "L")),  # W7: figures after Latin
    (re.compile(r"L(?:[ ,+%]*+\([ ,+%L]*+\))+"), lambda found: "L" * len(found[0])),  # N0: brackets within Latin
    (re.compile(r"\(([^()]*+)\)"), r"R\1R"),  # N0: any others
    (re.compile(r"L[^LRA2]++(?=L)"), lambda found: "L" * len(found[0])),  # N1: what is between Latin letters
)
_LEVELS = str.maketrans(dict.fromkeys("L12", NESTED) | dict.fromkeys("RA+%,() ", FROM_THE_RIGHT))
_REVERSED = re.compile("22+"), re.compile("[12][12]+")  # L2: what is nested is turned twice


def levels_of(letters: str) -> str:
    """The level of each letter, as one character."""
    levels = ""
    for start, end in passages(letters):
        levels = levels.ljust(start, OUTSIDE) + _in_passage(letters[start:end])
    return levels.ljust(len(letters), OUTSIDE)


def from_the_left(letters: Iterable[T], levels: str) -> list[T]:
    """The letters of a line as they stand, given them in the order of reading."""
    placed = list(letters)
    for pattern in _REVERSED:
        for start, end in map(re.Match.span, pattern.finditer(levels)):
            placed[start:end] = placed[start:end][::-1]
    return placed


def _in_passage(letters: str) -> str:
    classes = letters.translate(_class_of)
    # All but the last rule are about figures and brackets.
    for pattern, resolved in _RULES if "1" in classes or "2" in classes or "(" in classes else _RULES[-1:]:
        classes = pattern.sub(resolved, classes)
    return classes.translate(_LEVELS)


@table
def _class_of(code: int) -> str:
    """Controls and unassigned characters count as neutral, so that none can turn a name around."""
    character = chr(code)
    if character in "()":
        return character
    return _CLASSES.get(unicodedata.bidirectional(character), " ") if character.isprintable() else " "
