"""A whole format, as the log holds it. What an organiser writes is any part of this.

The classes have slots because only then does msgspec fill in their defaults, and so write every key.
"""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from service.domain.fields import NEVER_INHERITED, Id, Name, Reason, about, in_halves
from service.games.odyssey.rules.formats.force_rules import ForceRules, Most, Sentence

MOST_BYTES = 32 * 1024
MOST_OBJECTIVES = 20

Points = Annotated[int, Meta(ge=0, le=999)]
SomePoints = Annotated[int, Meta(ge=1, le=999)]
MatchPoints = Annotated[Decimal, in_halves(0, 100)]


@dataclass(frozen=True, kw_only=True, slots=True)
class DeploymentRules:
    pv: Annotated[Most, about("Also what MOV is counted down from, and the MOV of a full win.")]
    units: Annotated[int, Meta(ge=1, le=100)]


@dataclass(frozen=True, kw_only=True, slots=True)
class ModifiedWin:
    objective_points: Points
    mov: Annotated[Decimal, in_halves(0, 99999)]


@dataclass(frozen=True, kw_only=True, slots=True)
class PointsTable:
    win: MatchPoints
    draw: MatchPoints
    loss: MatchPoints


@dataclass(frozen=True, kw_only=True, slots=True)
class ScoringRules:
    objective_points: Annotated[SomePoints, about("Wins the match, caps OP, and is the OP of a full win.")]
    destruction_bonus: Points
    draws: Annotated[bool, about("Level OP is a draw, with no tie-breakers. Never in the cut.")]
    modified_win: ModifiedWin
    points: PointsTable

    @property
    def counts_points(self) -> bool:
        """Whether a player's match points can differ from their wins."""
        return self.draws or self.points.win != 1 or self.points.loss != 0


@dataclass(frozen=True, kw_only=True, slots=True)
class ClockRules:
    """In minutes."""

    set_up: Annotated[int, Meta(ge=0, le=240)]
    play: Annotated[int, Meta(ge=1, le=1440)]

    def __str__(self) -> str:
        if not self.set_up:
            return f"{self.play} minutes of play"
        return f"{self.set_up} minutes of set-up, then {self.play} of play"


class ObjectiveKind(StrEnum):
    SCORED = "scored"
    HELD = "held"
    EACH_TURN = "each_turn"


@dataclass(frozen=True, kw_only=True, slots=True)
class DefinedObjective:
    id: Annotated[Id, NEVER_INHERITED]
    name: Annotated[Name, NEVER_INHERITED]
    points: Annotated[SomePoints, NEVER_INHERITED]
    kind: Annotated[ObjectiveKind, NEVER_INHERITED]
    times: Annotated[SomePoints, about("How often each player may score it, if its kind is `scored`.")] = 1
    only_for: Annotated[Literal["A", "B"] | None, about("The first or the second player of the table.")] = None

    def is_for_seat(self, seat: int) -> bool:
        return self.only_for in (None, "AB"[seat])


@dataclass(frozen=True, kw_only=True, slots=True)
class ScenarioRules:
    """One with no objectives and no thresholds is scored by slips."""

    title: Name | None = None
    scoring: Annotated[Sentence | None, about("Printed on the slip, in place of the generated words.")] = None
    pv_destroyed: Annotated[tuple[Most, ...], Meta(max_length=20), about("1 OP at each, cripples at half.")] = ()
    objectives: Annotated[tuple[DefinedObjective, ...], Meta(max_length=MOST_OBJECTIVES)] = ()


@dataclass(frozen=True)
class FormatNote:
    code: str
    pointer: str
    detail: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Format:
    """The rules of an event. In a request, a key left out keeps the value of the format that it `extends`."""

    name: Name
    extends: Annotated[Name | None, about("A shipped format. By default, `odyssey-350`.")] = None
    source: Annotated[Reason, about("Where the figures come from, and what is not known.")]
    scenarios: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=64), about("Built in, or under `scenario`.")]
    force: ForceRules
    deployment: DeploymentRules
    scoring: ScoringRules
    clock: ClockRules
    scenario: Annotated[dict[Id, ScenarioRules], Meta(max_length=64)] = field(default_factory=dict)
    notes: Annotated[
        tuple[FormatNote, ...], Meta(max_length=1000), about("What is allowed, but odd. Ignored in a request.")
    ] = ()

    def says_the_same_as(self, other: "Format") -> bool:
        """Whatever each extends."""
        return replace(self, extends=other.extends, notes=other.notes) == other
