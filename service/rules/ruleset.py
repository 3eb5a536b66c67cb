"""The seam between the log, which knows no game, and a game, which knows no storage."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from service.rules.event import Event, Step
from service.rules.state import MatchState, TournamentState

T = TypeVar("T", bound=TournamentState)
M = TypeVar("M", bound=MatchState)
R = TypeVar("R")

FOUNDING = "tournament_created"


@dataclass(frozen=True)
class Ignored:
    """An entry that no longer fits after a correction. It counts again if a further correction makes it fit."""

    seq: int
    code: str
    detail: str


class Head(Struct, frozen=True, gc=False):
    """How far a tournament's log goes."""

    tournament: str
    seq: int
    hash: str


class Ruleset(ABC, Generic[T, M, R]):
    """A game: `T` is its tournament, `M` its match, and `R` the report of a match that its standings need."""

    id: str
    name: str
    match_events: Sequence[type[Event[M]]]
    tournament_events: Sequence[type[Event[T]]]
    # Stored like the others, but made by routes of their own. One is of the kind `FOUNDING`, and names the `ruleset`.
    setup_events: Sequence[type[Event[T]]]
    report_type: type[R]

    @abstractmethod
    def new_tournament(self) -> T: ...

    @abstractmethod
    def new_match(self, fixture: Any) -> M: ...

    @abstractmethod
    def report(self, match: M) -> R:
        """Stored beside the log, so that standings never fold a match."""

    @abstractmethod
    def standings(self, tournament: T, reports: Mapping[str, R], head: Head) -> Any:
        """A match with no entries has no report."""

    @abstractmethod
    def match_view(self, tournament: T, match: M, version: int, ignored: Sequence[Ignored], *, sealed: bool) -> Any: ...

    @abstractmethod
    def awards(self, tournament: T, match: M) -> Sequence[tuple[int, Step]]:
        """The tournament's own entries that bear on a match, by seq, as steps of its story."""

    @abstractmethod
    def verdict(self, tournament: T, match: M) -> str | None:
        """Why the result is what it is, once there is one."""

    @abstractmethod
    def discrepancies(self, tournament: T, reports: Mapping[str, R]) -> Sequence[str]:
        """Where this code's results differ from those that the log stored as final."""
