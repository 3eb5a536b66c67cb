"""Finding a special ability on a card, and its rating."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from service.games.odyssey.rules.units import Card

ARTILLERY_GUN = "ART"


def has(card: Card, ability: str) -> bool:
    return bool(_mentions(card, ability))


def rating(card: Card, ability: str) -> Fraction | None:
    """The best that the card gives: 0 if it lacks the ability, and None if it names it with no number."""
    found = _mentions(card, ability)
    return max(map(Fraction, filter(None, found)), default=None if found else Fraction(0))


def guns_beside_off_board_artillery(cards: Iterable[Card]) -> list[Card]:
    cards = list(cards)
    if all(card.on_board for card in cards):
        return []
    return [card for card in cards if card.on_board and has(card, ARTILLERY_GUN)]


def _mentions(card: Card, ability: str) -> list[str]:
    """The rating at each, which may be empty."""
    return _pattern(ability).findall(",".join(card.abilities or ()).upper())


@lru_cache(maxsize=1024)
def _pattern(ability: str) -> re.Pattern[str]:
    """Sought anywhere in the text: real cards put abilities inside a turret's brackets, and leave brackets unclosed.
    MAS is not MASH, and IT3 is not IT30. But ART stands for every gun, as C3 does for C3M and C3S."""
    name = ability.upper()
    rest = "[A-Z]*" if name == ARTILLERY_GUN else "(?![0-9])[A-Z]*" if name[-1].isdigit() else "(?![A-Z])"
    # A pattern that starts with plain text is sought fast, so the start of the word is checked after the name.
    return re.compile(rf"{re.escape(name)}(?<!\w.{{{len(name)}}}){rest}[\s(-]*([0-9]{{1,9}}(?:\.[0-9])?)?")
