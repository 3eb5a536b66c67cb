"""What readers see of a match and of a tournament, whatever the game. Each ruleset adds its own fields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Protocol

from msgspec import Meta

from service.domain.fields import about
from service.domain.tournament import GivenAward, Revision

Label = Annotated[str, about("The name as printed: the second Dave Miller to register is 'Dave Miller (2)'.")]

_DECIDED_BY = "When the source is the log: the figure or event that decided."


def one_of_these_deciders(names: Iterable[str]) -> Meta:
    """For a game's own `decided_by`."""
    return Meta(description=_DECIDED_BY, extra_json_schema={"enum": list(dict.fromkeys(names))})


class Status(StrEnum):
    PENDING = "pending"
    IN_PROGRESS = "in_progress"
    AWAITING_ROLL_OFF = "awaiting_roll_off"
    FINISHED = "finished"
    DISPUTED = "disputed"


class Source(StrEnum):
    LOG = "log"
    PLAYERS = "players"
    SLIP = "slip"
    RULING = "ruling"
    PENALTY = "penalty"
    WALKOVER = "walkover"


class MatchOutcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    DOUBLE_LOSS = "double_loss"


@dataclass(frozen=True)
class SideView:
    id: Annotated[str, about("A lone player's side has their id.")]
    players: tuple[str, ...]


@dataclass(frozen=True)
class Note:
    code: str
    detail: str


@dataclass(frozen=True)
class Ignored:
    """An entry that no longer fits after a correction. It counts again if a further correction makes it fit."""

    seq: int
    code: str
    detail: str


@dataclass(frozen=True)
class Objective:
    """Something on the table that is fought over, as it now stands."""

    name: str
    status: Annotated[str, about("In words, such as '13 armour' or 'held by Ada'.")]
    target: Annotated[Mapping[str, str | int], about("The fields by which an event names it.")]
    held_by: Annotated[str | None, about("A side's id.")] = None
    gone: Annotated[bool, about("It cannot be scored now: it is down, taken or used up.")] = False
    armor: Annotated[int | None, about("What a bunker has left.")] = None
    scored: Annotated[Mapping[str, int] | None, about("How often each side has, where that is limited.")] = None


@dataclass(frozen=True, kw_only=True)
class MatchOutline:
    id: str
    ruleset: str
    round: Annotated[int | None, about("Null outside rounds, as is `table`.")]
    table: int | None
    scenario: str
    players: tuple[str, ...]
    sides: tuple[SideView, ...]
    version: Annotated[int, about("The number of this match's entries. Send it as `expected_version`.")]
    turn: int
    status: Status
    source: Annotated[Source | None, about("Of the result that stands.")]
    outcome: MatchOutcome | None
    winner: Annotated[str | None, about("A side's id.")]
    decided_by: Annotated[str | None, about(_DECIDED_BY)]
    ignored: tuple[Ignored, ...]
    notes: tuple[Note, ...]
    objectives: Annotated[tuple[Objective, ...], about("Empty until every secret choice is made.")] = ()
    corrections: Annotated[int, about("How many of its entries are voids, insertions or rulings.")] = 0


@dataclass(frozen=True, kw_only=True)
class TournamentOutline:
    id: str
    name: str
    ruleset: str
    final: bool
    revisions: tuple[Revision, ...]
    as_of: Annotated[int, about("The last seq. Send it as `expected_version` with the tournament's own events.")]
    head: str
    ignored: Annotated[
        tuple[Ignored, ...], about("The tournament's own entries that a correction left without effect.")
    ]


@dataclass(frozen=True, kw_only=True)
class StandingsOutline:
    ruleset: str
    as_of: Annotated[int, about("The last entry that these standings reflect.")]
    head: Annotated[str, about("That entry's hash.")]
    final: bool
    revision: Annotated[int | None, about("Once final: 1, and one more after each reopening.")]
    awards: tuple[GivenAward, ...] = ()


class RankedRow(Protocol):
    @property
    def rank(self) -> int | None: ...

    @property
    def player(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def label(self) -> str: ...


class RankedStandings(Protocol):
    """What every game's standings have besides the outline."""

    @property
    def rows(self) -> Sequence[RankedRow]: ...


class SummarisedMatch(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def round(self) -> int | None: ...

    @property
    def players(self) -> Sequence[str]: ...

    @property
    def status(self) -> Status: ...
