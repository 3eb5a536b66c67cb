"""Reading from a marked-up card whether its unit is crippled."""

from dataclasses import dataclass
from functools import lru_cache

from service.games.odyssey.rules.units import Card

MINIMAL_DAMAGE = "0*"
_NO_DAMAGE = ("0", "00")


# Never changed, but a frozen dataclass is slower to make, and half of a log makes one.
@dataclass(slots=True, unsafe_hash=True)
class Marks:
    """What is left on a card. A value that the card never had is None."""

    armor: int | None
    structure: int | None
    medium: str | None
    long: str | None
    immobilized: bool

    @property
    def harmless_at_range(self) -> bool:
        return self.medium in _NO_DAMAGE and self.long in _NO_DAMAGE


def unmarked(card: Card) -> Marks:
    return _unmarked(card.armor, card.structure, card.damage)


@lru_cache(maxsize=4096)
def _unmarked(armor: int | None, structure: int | None, damage: str | None) -> Marks:
    medium, long = damage.replace("-", "0").split("/")[1:3] if damage else (None, None)
    return Marks(armor, structure, medium, long, immobilized=False)


def strength(value: int | str) -> int:
    """Orders a card's values. Minimal damage lies between 0 and 1."""
    return 1 if value == MINIMAL_DAMAGE else 2 * int(value)


def crippled_because(start: Marks, now: Marks) -> str | None:
    if now.armor == 0 and now.structure is not None and start.structure is not None:
        half = (start.structure + 1) // 2
        has_been_hit = start.armor != 0 or now.structure < start.structure
        if now.structure <= half and has_been_hit:
            return f"no armour and {now.structure} of {start.structure} structure"
    if now.harmless_at_range and not start.harmless_at_range:
        return "no damage left at medium or long range"
    if now.immobilized:
        return "immobilised"
    return None
