"""What a format asks of a list."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from service.domain.fields import NEVER_INHERITED, Id, Name, about, matching, prose

# The limits whose `max` is also a key of its own.
SHORTHANDS = {"pv": "force_pv", "units": "unit_count"}

Bound = Annotated[int, Meta(ge=0, le=99999)]
Most = Annotated[int, Meta(ge=1, le=99999)]
UnitType = Annotated[str, matching("[A-Za-z]{2,4}", "a card's type code, such as BM or CV")]
UnitTypes = Annotated[tuple[UnitType, ...], Meta(max_length=30)]
Ability = Annotated[str, matching("[A-Za-z][A-Za-z0-9-]{0,15}", "an ability as its card gives it, such as ECM")]
Abilities = Annotated[tuple[Ability, ...], Meta(max_length=50)]
Sentence = Annotated[str, prose(500)]


class Per(StrEnum):
    FORCE = "force"
    CHASSIS = "chassis"
    VARIANT = "variant"
    UNIT = "unit"


class Measure(StrEnum):
    COUNT = "count"
    PV = "pv"
    PV_PERCENT = "pv_percent"
    SKILL = "skill"
    RATING = "rating"


@dataclass(frozen=True, kw_only=True, slots=True)
class Exemption:
    ability: Annotated[Ability, NEVER_INHERITED]
    at_least: Annotated[Bound, about("Its rating. With 0, having it is enough.")] = 0


@dataclass(frozen=True, kw_only=True, slots=True)
class UnitSelection:
    """All that is given must hold. An empty list asks nothing."""

    types: UnitTypes = ()
    except_types: UnitTypes = ()
    skills: Annotated[tuple[Annotated[int, Meta(ge=0, le=8)], ...], Meta(max_length=9)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=10), about("Any of them.")] = ()
    unique: bool | None = None
    unless: Exemption | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class ForceLimit:
    """A counting rule. It is merged into the parent format's limit of the same `code`."""

    code: Annotated[Id, NEVER_INHERITED]
    rule: Annotated[Sentence | None, about("Its wording, in place of the generated one.")] = None
    of: UnitSelection = UnitSelection()
    per: Per = Per.FORCE
    measure: Measure = Measure.COUNT
    min: Bound | None = None
    max: Bound | None = None
    one_of: Annotated[tuple[Bound, ...], Meta(max_length=30)] = ()
    off: Annotated[bool, about("Removes the parent format's limit.")] = False

    def allows(self, value: Fraction | float) -> bool:
        within = (self.min is None or value >= self.min) and (self.max is None or value <= self.max)
        return within and (not self.one_of or value in self.one_of)


@dataclass(frozen=True, kw_only=True, slots=True)
class ForceRules:
    pv: Annotated[Most | None, about("Sets the `max` of the limit `force_pv`.")] = None
    units: Annotated[Most | None, about("Sets the `max` of the limit `unit_count`.")] = None
    types: Annotated[tuple[UnitType, ...], Meta(min_length=1, max_length=30)]
    rules_levels: Annotated[tuple[Name, ...], Meta(max_length=10), about("Empty allows any.")]
    availability: Annotated[bool, about("Units must be on their faction's list for the era, and not Extinct.")]
    banned: Annotated[tuple[Name, ...], Meta(max_length=500), about("Each a unit's name or a chassis.")] = ()
    banned_abilities: Abilities
    unusable_abilities: Annotated[Abilities, about("Allowed on a card, but not to be used.")]
    by_hand: Annotated[tuple[Sentence, ...], Meta(max_length=30), about("Rules for a person to check.")] = ()
    limits: Annotated[tuple[ForceLimit, ...], Meta(max_length=64)]
    limits_off: Annotated[tuple[Id, ...], Meta(max_length=64), about("Codes of the parent's limits, removed.")] = field(
        default=(), compare=False
    )

    def limit(self, code: str) -> ForceLimit | None:
        return next((limit for limit in self.limits if limit.code == code), None)
