"""The three tables, and the places where a platoon or a team can be."""

from enum import StrEnum

from service.domain.words import spoken


class BattleTable(StrEnum):
    MAIN = "main"
    LEFT = "left"
    RIGHT = "right"

    @property
    def label(self) -> str:
        return "the main table" if self is BattleTable.MAIN else f"the {self} flank"


MAIN = BattleTable.MAIN
FLANKS = (BattleTable.LEFT, BattleTable.RIGHT)


class FlankHalf(StrEnum):
    LEFT = "left"
    RIGHT = "right"


class PlatoonPlace(StrEnum):
    HELD_BACK = "held_back"
    IN_RESERVE = "in_reserve"
    REINFORCING = "reinforcing"
    FALLING_BACK = "falling_back"
    BREAKING_OUT = "breaking_out"
    ON_TABLE = "on_table"
    DESTROYED = "destroyed"
    ROUTED = "routed"


class PlatoonEnd(StrEnum):
    """Where a result from paper leaves a platoon."""

    MAIN = "main"
    LEFT = "left"
    RIGHT = "right"
    OFF_TABLE = "off_table"
    DESTROYED = "destroyed"
    ROUTED = "routed"

    @property
    def label(self) -> str:
        return f"on {BattleTable(self).label}" if self.name in BattleTable.__members__ else spoken(self)


FIGHTING = (PlatoonPlace.ON_TABLE, PlatoonPlace.FALLING_BACK)
LOST = (PlatoonPlace.DESTROYED, PlatoonPlace.ROUTED)
MARCHING = (PlatoonPlace.REINFORCING, PlatoonPlace.FALLING_BACK)  # those that arrive on their company's dice

WHEREABOUTS = {
    PlatoonPlace.HELD_BACK: "held back",
    PlatoonPlace.IN_RESERVE: "in reserve for {table}",
    PlatoonPlace.REINFORCING: "on its way to {table}",
    PlatoonPlace.FALLING_BACK: "falling back to {table}",
    PlatoonPlace.BREAKING_OUT: "breaking out to {table}",
    PlatoonPlace.ON_TABLE: "on {table}",
    PlatoonPlace.DESTROYED: "destroyed on {table}",
    PlatoonPlace.ROUTED: "routed with its company",
}
