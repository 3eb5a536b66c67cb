"""Small helpers for writing to players."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Literal
from unicodedata import normalize

_NORMALISED_AT_ONCE = 256  # more than any name has
_TYPOGRAPHY = str.maketrans("‐‑‒–—−‘’“”", "------''\"\"")
# Unicode does not split these into a letter and an accent.
_STROKED = str.maketrans({"ł": "l", "đ": "d", "ð": "d", "ø": "o", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_ACCENTS = re.compile(r"[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")  # and the vowel points that are mostly left out


def figure(value: Decimal | Fraction | int) -> str:
    """137.5 or 20, never 20.0."""
    return str(value).removesuffix(".0")


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], conjunction: str = "and", most: int = 12) -> str:
    """'3, 7 and 9', cut short where a whole field of players would bury the point."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def spoken(code: str) -> str:
    return code.replace("_", " ")


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """In pieces, because sorting a run of combining marks takes time by the square of its length."""
    starts = range(0, len(text), _NORMALISED_AT_ONCE)
    return "".join(normalize(form, text[start : start + _NORMALISED_AT_ONCE]) for start in starts)


def spelling(name: str) -> str:
    """The same whatever the case, the dashes and quotes, or the length of the spaces."""
    return " ".join(normalised("NFKC", name).translate(_TYPOGRAPHY).casefold().split())


def unaccented(name: str) -> str:
    """Its spelling on a keyboard with no accents: Émile is emile, and Łukasz is lukasz."""
    return _ACCENTS.sub("", normalised("NFKD", spelling(name))).translate(_STROKED)
