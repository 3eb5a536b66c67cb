"""The figures of a match, and the results that are awarded rather than played."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from operator import eq
from typing import Annotated

from service.domain.fields import about
from service.games.odyssey.rules.formats.document import ScoringRules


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


NOTHING = Score.declared(0, 0)


def modified_win(scoring: ScoringRules) -> Score:
    return Score.declared(scoring.modified_win.objective_points, scoring.modified_win.mov)


@dataclass(frozen=True)
class Result:
    """A result that somebody declared. With no winner and no draw, both lose."""

    winner: str | None
    scores: Mapping[str, Score]
    draw: bool = False
    tie_break: Annotated[str | None, about("Why the winner won on level objective points, by a slip's boxes.")] = None

    def agrees_with(self, other: "Result") -> bool:
        """Exactly, on all that counts in the standings."""
        figures = (
            {player: (score.objective_points, score.mov or 0) for player, score in result.scores.items()}
            for result in (self, other)
        )
        return (self.winner, self.draw) == (other.winner, other.draw) and eq(*figures)

    @property
    def is_won_or_drawn(self) -> bool:
        """A log's is neither where slips score the scenario. It then gives only MOV."""
        return bool(self.winner or self.draw)


@dataclass(frozen=True)
class Decision:
    """Who won by the logged actions, or nobody in a draw. `why` completes the sentence 'Ada wins …'."""

    winner: str | None
    decided_by: str | None
    why: str
