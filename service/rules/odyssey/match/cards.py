"""Reading from a marked-up card whether its unit is crippled."""

from dataclasses import dataclass

from service.rules.odyssey.units import Card

MINIMAL_DAMAGE = "0*"


@dataclass(frozen=True)
class Marks:
    """What is left on a card. A value that the card never had is None."""

    armor: int | None
    structure: int | None
    medium: str | None
    long: str | None
    immobilized: bool

    @classmethod
    def fresh(cls, card: Card) -> "Marks":
        medium, long = card.damage.replace("-", "0").split("/")[1:3] if card.damage else (None, None)
        return cls(card.armor, card.structure, medium, long, immobilized=False)

    @property
    def harmless_at_range(self) -> bool:
        return self.medium is not None and self.long is not None and strength(self.medium) == strength(self.long) == 0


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
