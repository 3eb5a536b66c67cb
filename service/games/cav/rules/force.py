"""A force as its player states it. A value that is left out is unknown, and is never guessed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta

from service.domain.fields import Id, Malformed, Name, about
from service.games.cav.rules import ID
from service.games.cav.rules.choices import CavChassis, CavFaction, CavKind, CavMovement, CavSquadType

MOST_COST = 9999

Value = Annotated[int, Meta(ge=0, le=99)]


@dataclass(frozen=True, kw_only=True)
class CavEquipment:
    """A weapon, attribute or upgrade, with what the list pays for it."""

    name: Name
    count: Annotated[int, Meta(ge=1, le=99)] = 1
    matched: bool = False
    hard_points: Annotated[Decimal | None, about(f"For one of them: 0 to {MOST_COST}.")] = None
    threat: Annotated[int, Meta(ge=0, le=MOST_COST), about("TVP, for one of them.")] | None = None

    def __post_init__(self) -> None:
        if self.hard_points is not None and not 0 <= self.hard_points <= MOST_COST:
            raise Malformed("hard_points", f"Must be from 0 to {MOST_COST}.")


@dataclass(frozen=True, kw_only=True)
class CavModel:
    id: Id
    name: Name | None = None
    kind: CavKind
    task: Name | None = None
    damage_track: Annotated[int, Meta(ge=1, le=99)] | None = None
    move: Annotated[Value | None, about("The base value, undamaged.")] = None
    base_armor: Annotated[Value | None, about("Before a cruise missile launcher lowers it.")] = None
    armor: Annotated[Value | None, about("After any cruise missile launcher, and before any other change.")] = None
    movement_class: Annotated[CavMovement | None, about("Of an aircraft.")] = None
    chassis: Annotated[CavChassis | None, about("Of an aircraft.")] = None
    attributes: Annotated[tuple[Name, ...], Meta(max_length=30), about("Short for equipment with only a name.")] = ()
    equipment: Annotated[tuple[CavEquipment, ...], Meta(max_length=30)] = ()

    def __post_init__(self) -> None:
        for field in ("movement_class", "chassis"):
            if getattr(self, field) and self.kind is not CavKind.AIRCRAFT:
                raise Malformed(field, "Only an aircraft's is checked. Leave it out, or make the kind 'aircraft'.")


@dataclass(frozen=True, kw_only=True)
class CavSquad:
    id: Id
    type: CavSquadType
    models: Annotated[tuple[CavModel, ...], Meta(min_length=1, max_length=20)]


@dataclass(frozen=True, kw_only=True)
class CavForce:
    ruleset: Literal["cav-errata"] = ID
    name: Name | None = None
    faction: CavFaction | None = None
    doctrine: Annotated[bool | None, about("Whether it takes a faction doctrine.")] = None
    cruise_missiles: Annotated[bool | None, about("Whether it means to fire cruise missiles.")] = None
    air_strike_package: Annotated[bool | None, about("Whether any of its pool goes to the Air strike package.")] = None
    squads: Annotated[tuple[CavSquad, ...], Meta(min_length=1, max_length=40)]

    def __post_init__(self) -> None:
        _require_distinct("squads", (squad.id for squad in self.squads))
        _require_distinct("models", (model.id for model in self.models))

    @property
    def models(self) -> list[CavModel]:
        return [model for squad in self.squads for model in squad.models]


def _require_distinct(what: str, ids: Iterable[str]) -> None:
    for each, times in Counter(ids).items():
        if times > 1:
            raise Malformed("squads", f"{times} {what} have the id '{each}'. Give each its own.")
