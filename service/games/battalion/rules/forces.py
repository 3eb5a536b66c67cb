"""Companies, platoons, and the places where they can be."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class BattleTable(StrEnum):
    MAIN = "main"
    LEFT = "left"
    RIGHT = "right"

    @property
    def label(self) -> str:
        return "the main table" if self is BattleTable.MAIN else f"the {self} flank"


MAIN = BattleTable.MAIN
FLANKS = (BattleTable.LEFT, BattleTable.RIGHT)


class CompanyArm(StrEnum):
    INFANTRY = "infantry"
    MECHANISED = "mechanised"
    TANK = "tank"


class PlatoonPlace(StrEnum):
    HELD_BACK = "held_back"
    IN_RESERVE = "in_reserve"
    REINFORCING = "reinforcing"
    FALLING_BACK = "falling_back"
    BREAKING_OUT = "breaking_out"
    ON_TABLE = "on_table"
    DESTROYED = "destroyed"
    ROUTED = "routed"


FIGHTING = (PlatoonPlace.ON_TABLE, PlatoonPlace.FALLING_BACK)
LOST = (PlatoonPlace.DESTROYED, PlatoonPlace.ROUTED)
MARCHING = (PlatoonPlace.REINFORCING, PlatoonPlace.FALLING_BACK)  # those that arrive on their company's dice

_WHEREABOUTS = {
    PlatoonPlace.HELD_BACK: "held back",
    PlatoonPlace.IN_RESERVE: "in reserve for {table}",
    PlatoonPlace.REINFORCING: "on its way to {table}",
    PlatoonPlace.FALLING_BACK: "falling back to {table}",
    PlatoonPlace.BREAKING_OUT: "breaking out to {table}",
    PlatoonPlace.ON_TABLE: "on {table}",
    PlatoonPlace.DESTROYED: "destroyed on {table}",
    PlatoonPlace.ROUTED: "routed with its company",
}


@dataclass(frozen=True, kw_only=True)
class Company:
    """As it was mustered. What becomes of it is told by its platoons."""

    id: str
    name: str
    player: str
    side: str
    arm: CompanyArm
    points: int
    air_support: int
    table: BattleTable | None  # where it starts, unless it is held back
    platoons: tuple[str, ...]
    reserves: tuple[str, ...]
    platoon_names: Mapping[str, str]

    def platoon_name(self, platoon: str) -> str:
        return self.platoon_names.get(platoon, platoon)


@dataclass(frozen=True)
class Platoon:
    id: str
    company: Company
    place: PlatoonPlace
    table: BattleTable | None  # where it is, is bound for, or was lost
    since: int | None = None  # the turn in which it came to its place
    host: str | None = None  # the company that commands it, until its own command catches up
    broke_out_of: BattleTable | None = None
    fell_back_from: BattleTable | None = None
    next_check: int = 0  # the first turn in which, breaking out, it may try to enter

    @property
    def name(self) -> str:
        return self.company.platoon_name(self.id)

    @property
    def label(self) -> str:
        return f"{self.company.name}'s {self.name}" + " platoon" * ("platoon" not in self.name.lower())

    @property
    def whereabouts(self) -> str:
        return _WHEREABOUTS[self.place].format(table=self.table and self.table.label)

    def is_on(self, table: BattleTable) -> bool:
        return self.place is PlatoonPlace.ON_TABLE and self.table is table


@dataclass(frozen=True)
class March:
    """A company on its way to a table."""

    table: BattleTable
    first_turn: int
    last_rolled: int = 0

    def is_due_in(self, turn: int) -> bool:
        return turn >= self.first_turn and turn != self.last_rolled

    def dice_in(self, turn: int) -> int:
        return turn - self.first_turn + 1
