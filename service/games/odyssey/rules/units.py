"""Units and their cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Annotated

from msgspec import Meta

from service.domain.fields import Id, Malformed, Name, Whole, about, matching

STANDARD_SKILL = 4
ARTILLERY = "OBA"
PROTOMECH = "PM"
MECHS = frozenset({"BM", "IM"})
INFANTRY = frozenset({"CI", "BA"})
UNIT_TYPES = {
    "BM": "BattleMech",
    "IM": "IndustrialMech",
    "PM": "ProtoMech",
    "CV": "combat vehicle",
    "CI": "infantry unit",
    "BA": "battle armour unit",
    "OBA": "off-board artillery piece",
    "SV": "support vehicle",
    "AF": "aerospace fighter",
    "CF": "conventional fighter",
    "SC": "small craft unit",
    "DS": "spheroid DropShip",
    "DA": "aerodyne DropShip",
    "JS": "JumpShip",
    "WS": "WarShip",
    "SS": "space station",
    "MS": "mobile structure",
}
RULES_LEVELS = ("Introductory", "Standard", "Advanced", "Experimental", "Era Specific", "Unofficial", "Unknown")

DAMAGE_VALUE = r"(?:[0-9]{1,2}|0\*)"
Pv = Annotated[int, Meta(ge=1, le=9999)]
Pips = Annotated[int, Meta(ge=0, le=999)]
DamageValues = Annotated[
    str, matching(rf"(?:{DAMAGE_VALUE}|-)(?:/(?:{DAMAGE_VALUE}|-)){{2,3}}", "short/medium/long, such as 3/3/0*")
]


# Never changed, but a frozen dataclass is slower to make, and each answer about a match makes one for every unit.
@dataclass(kw_only=True, unsafe_hash=True)
class Unit:
    """A unit of a force. Give `pv`, `base_pv` or both."""

    id: Annotated[Id | None, about("Unique in the force. Left out, it is u1, u2, … by position.")] = None
    chassis: Name
    variant: Annotated[str, matching(r"[^\x00-\x1f\x7f-\x9f]*", "text with no control characters", 200)] | None = None
    type: Annotated[
        str,
        matching("[A-Za-z]{2,4}", "a card's type code, such as BM or CV"),
        about("The card's code, or OBA for off-board artillery."),
    ]
    pv: Annotated[Pv | None, about("Point value as fielded.")] = None
    base_pv: Annotated[Pv | None, about("Point value at skill 4.")] = None
    skill: Annotated[int, Meta(ge=0, le=8)] = STANDARD_SKILL
    size: Annotated[int, Meta(ge=0, le=9)] | None = None
    armor: Pips | None = None
    structure: Annotated[int, Meta(ge=1, le=999)] | None = None
    damage: DamageValues | None = None
    abilities: Annotated[tuple[Name, ...], Meta(max_length=100)] | None = None
    rules_level: Name | None = None
    mul_id: Whole | Name | None = None

    def __post_init__(self) -> None:
        if self.pv is None and self.base_pv is None:
            raise Malformed("pv", "Give pv (as fielded) or base_pv (at skill 4).")


@dataclass(kw_only=True, unsafe_hash=True)
class Card(Unit):
    """A unit as it is stored: it has an id and its point value as fielded."""

    id: Id = field()
    pv: Annotated[int, Meta(ge=1, le=99999)] = field()

    @property
    def label(self) -> str:
        return f"{self.chassis} {self.variant}" if self.variant else self.chassis

    @property
    def on_board(self) -> bool:
        return self.type != ARTILLERY


def pv_at_skill(base_pv: int, skill: int) -> int:
    premium = 1 + max(0, base_pv - 3) // 5  # a level: 1 up to 7 PV, 2 for 8–12, and so on
    discount = 1 + max(0, base_pv - 5) // 10  # a level: 1 up to 14 PV, 2 for 15–24, and so on
    return max(1, base_pv + (STANDARD_SKILL - skill) * (premium if skill < STANDARD_SKILL else discount))


def cards_for(units: Sequence[Unit]) -> tuple[Card, ...]:
    taken = {unit.id for unit in units}
    cards = []
    for position, unit in enumerate(units, 1):
        unit_id = unit.id or next(f"u{n}" for n in count(position) if f"u{n}" not in taken)
        taken.add(unit_id)
        pv = unit.pv or pv_at_skill(unit.base_pv or 0, unit.skill)
        cards.append(Card(**vars(replace(unit, id=unit_id, pv=pv, type=unit.type.upper()))))
    return tuple(cards)
