"""The figures of a match, and the results that are awarded rather than played."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

MAX_OBJECTIVE_POINTS = 4
DEPLOYMENT_PV = 250


class Ending(StrEnum):
    OBJECTIVES = "objectives"
    COMPLETE_DESTRUCTION = "complete_destruction"
    TIME = "time"
    FORFEIT = "forfeit"


@dataclass(frozen=True)
class Score:
    """One player's figures. What a slip cannot tell, or a sealed deployment would give away, is null."""

    objective_points: int
    destruction_bonus: int | None
    mov: Decimal | None
    pv_destroyed: Decimal | None

    @classmethod
    def declared(cls, objective_points: int, mov: Decimal | int) -> "Score":
        return cls(objective_points, None, Decimal(mov), None)


FULL_WIN = Score.declared(MAX_OBJECTIVE_POINTS, DEPLOYMENT_PV)
MODIFIED_WIN = Score.declared(2, 125)
NOTHING = Score.declared(0, 0)


@dataclass(frozen=True)
class Result:
    """A result that somebody declared. With no winner, both lose."""

    winner: str | None
    scores: Mapping[str, Score]


@dataclass(frozen=True)
class Decision:
    """Who won by the logged actions. `why` completes the sentence 'Ada wins …'."""

    winner: str
    decided_by: str
    why: str
