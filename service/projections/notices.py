"""What the feed tells of a tournament. The shapes are the same in every game, and each game gives the words."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from service.domain.fields import about
from service.domain.views import Label, MatchOutcome, Source, Status


@dataclass(frozen=True)
class Named:
    id: str
    name: Label


@dataclass(frozen=True)
class NamedSide:
    id: Annotated[str, about("A lone player's side has their id.")]
    name: str
    players: tuple[Named, ...]


@dataclass(frozen=True)
class MatchData:
    match: str
    title: Annotated[str, about("Such as 'Round 2, table 3'.")]
    round: Annotated[int | None, about("Null outside rounds, as is `table`.")]
    table: int | None
    scenario: str
    scenario_name: str
    sides: tuple[NamedSide, ...]


@dataclass(frozen=True)
class StandingResult:
    """What stands for a match. It has no names, so that two are equal across a rename."""

    status: Status
    source: Annotated[Source | None, about("Null while there is no result, as is `outcome`.")]
    outcome: MatchOutcome | None
    winner: Annotated[str | None, about("A side's id.")]
    drawn_by: Annotated[tuple[str, ...], about("In a draw: the sides that share it.")]
    scores: Annotated[
        dict[str, dict[str, Decimal]], about("By side, then by figure. Empty if the result has no figures.")
    ]


@dataclass(frozen=True)
class ResultData(StandingResult, MatchData):
    winner_name: str | None
    withdrawn: Annotated[bool, about("The match was cancelled, and its result with it.")]


@dataclass(frozen=True)
class RoundData:
    round: int
    title: str
    matches: tuple[MatchData, ...]
    byes: tuple[Named, ...]


@dataclass(frozen=True)
class ClockData:
    """The clock as it stood at the notice's `timestamp`."""

    round: int
    match: Annotated[str | None, about("Null for the whole round's clock, as is `table`.")]
    table: int | None
    phase: Literal["not_started", "set_up", "play", "time_up"]
    paused: bool
    seconds_left: Annotated[int, about("Of the phase.")]
    extra_minutes: int


@dataclass(frozen=True)
class Placing:
    rank: int | None
    player: str
    name: Label


@dataclass(frozen=True)
class RevisionData:
    revision: Annotated[int, about("Of the final standings that were stored, or that no longer stand.")]
    standings: Annotated[tuple[Placing, ...], about("Empty on reopening.")]


@dataclass(frozen=True)
class _Notice:
    seq: Annotated[int, about("Of the entry that caused it. One entry can cause several.")]
    timestamp: Annotated[datetime, about("When that entry was recorded.")]
    text: Annotated[str, about("Plain text. It has players' names, so escape it wherever it is shown.")]


@dataclass(frozen=True)
class RoundNotice(_Notice):
    """A round was paired or brought back, had its tables changed, or was cancelled."""

    type: Literal["round_paired", "round_changed", "round_cancelled"]
    data: RoundData


@dataclass(frozen=True)
class MatchNotice(_Notice):
    """In a game with no rounds, a match was arranged or brought back, or was cancelled."""

    type: Literal["match_arranged", "match_cancelled"]
    data: MatchData


@dataclass(frozen=True)
class ResultNotice(_Notice):
    """A match has a new result or status, or no longer has a result."""

    type: Literal["result_changed"]
    data: ResultData


@dataclass(frozen=True)
class ClockNotice(_Notice):
    """A clock was started, paused, resumed, lengthened or corrected."""

    type: Literal["clock_changed"]
    data: ClockData


@dataclass(frozen=True)
class RevisionNotice(_Notice):
    """The standings became final, or no longer are."""

    type: Literal["tournament_finalized", "tournament_reopened"]
    data: RevisionData


Notice = RoundNotice | MatchNotice | ResultNotice | ClockNotice | RevisionNotice
