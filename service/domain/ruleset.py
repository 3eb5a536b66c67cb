"""The seam between the log, which knows no game, and a game, which knows no storage."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from service.domain.event import Event, Step
from service.domain.state import MatchState
from service.domain.tournament import AnyTournament
from service.domain.views import Ignored, MatchOutline, StandingsOutline, TournamentOutline

T = TypeVar("T", bound=AnyTournament)
M = TypeVar("M", bound=MatchState)
R = TypeVar("R")

CREATION_KIND = "tournament_created"

Kinds = Sequence[type[Event[Any]]]
History = Sequence[tuple[Event[Any], bool]]  # a tournament's own events, each with whether one given match caused it


class Head(Struct, frozen=True, gc=False):
    """How far a tournament's log goes."""

    tournament: str
    seq: int
    hash: str


class Views(NamedTuple):
    """The dataclasses of a ruleset's answers, for the API's document."""

    tournament: type[TournamentOutline]
    player: type[Any]
    match: type[MatchOutline]
    match_summary: type[Any]
    standings: type[StandingsOutline]  # with `rows`, each of which has a `rank`, a `player`, a `name` and a `label`


class Ruleset(ABC, Generic[T, M, R]):
    """A game: `T` is its tournament, `M` its match, and `R` the report of a match that its standings need."""

    id: str
    name: str
    summary: str
    creation: type[
        Event[Any]
    ]  # of the kind `CREATION_KIND`. It names the `ruleset`, and is also the request to create one
    setup_events: Kinds  # stored like the others, but made by routes of their own
    tournament_events: Kinds
    match_events: Kinds
    follow_up_events: Kinds = ()  # of a match too, but only the service appends them
    result_type: type[R]
    views: Views
    figures: Sequence[str]  # the fields of a row of the standings that finalizing stores
    headline: Mapping[str, str]  # and those that the preview of a correction shows, with their headings

    @cached_property
    def all_tournament_events(self) -> Kinds:
        return (self.creation, *self.setup_events, *self.tournament_events)

    @abstractmethod
    def new_tournament(self) -> T: ...

    @abstractmethod
    def new_match(self, fixture: Any) -> M: ...

    @abstractmethod
    def result(self, match: M) -> R:
        """Stored beside the log, so that standings never fold a match."""

    @abstractmethod
    def standings(self, tournament: T, results: Mapping[str, R], head: Head) -> Any:
        """A match with no entries has no report."""

    @abstractmethod
    def require_settled(self, tournament: T, results: Mapping[str, R]) -> None:
        """Refuses while anything stands in the way of finalizing."""

    @abstractmethod
    def tournament_view(
        self, tournament: T, results: Mapping[str, R], outline: TournamentOutline, *, for_judge: bool
    ) -> Any: ...

    @abstractmethod
    def player_view(self, player: Any) -> Any: ...

    @abstractmethod
    def match_summaries(self, tournament: T, results: Mapping[str, R]) -> Sequence[Any]: ...

    @abstractmethod
    def match_view(self, tournament: T, match: M, version: int, ignored: Sequence[Ignored], *, sealed: bool) -> Any:
        """It must give away no secret while `sealed`, even if the match itself no longer is, as in a dry run."""

    @abstractmethod
    def verdict(self, tournament: T, match: M) -> str | None:
        """Why the result is what it is, once there is one."""

    def warnings(self, tournament: T, results: Mapping[str, R]) -> Sequence[str]:
        """What the rules allow but an organiser should know about, in plain sentences."""
        return ()

    def follow_ups(self, before: M, after: M) -> Iterable[Event[Any]]:
        """What to append to a match after a batch. `before` is the match as the batch's first correction found it."""
        return ()

    def drops_ticked(self, match: M) -> Set[str]:
        """The players who leave the tournament by the results declared for a match."""
        return frozenset()

    def amend_drop(self, tournament: T, match: M, player: str, history: History) -> Event[Any] | None:
        """What brings the tournament into line, once a correction has ticked or unticked a player's drop."""
        return None

    def awards(self, tournament: T, match: M) -> Sequence[tuple[int, Step]]:
        """The tournament's own entries that change a match's result, by seq, as steps of its story."""
        return ()


AnyRuleset = Ruleset[Any, Any, Any]


def standings_outline(tournament: AnyTournament, head: Head) -> dict[str, Any]:
    revision = len(tournament.revisions) if tournament.final else None
    return vars(StandingsOutline(as_of=head.seq, head=head.hash, final=tournament.final, revision=revision))
