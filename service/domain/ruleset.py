"""The seam between the log, which knows no game, and a game, which knows no storage."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from service.domain.candidates import Candidate
from service.domain.event import AnyEvent, Event, Step
from service.domain.facts import AnyFacts
from service.domain.forgetting import PlayerForgotten
from service.domain.roles import Role
from service.domain.state import MatchState
from service.domain.tournament import AnyTournament
from service.domain.views import (
    Ignored,
    MatchOutline,
    Objective,
    RankedStandings,
    StandingsOutline,
    SummarisedMatch,
    TournamentOutline,
)

T = TypeVar("T", bound=AnyTournament)
M = TypeVar("M", bound=MatchState)
R = TypeVar("R")
S = TypeVar("S", bound=RankedStandings)
V = TypeVar("V", bound=MatchOutline)

CREATION_KIND = "tournament_created"

Kinds = Sequence[type[AnyEvent]]
History = Sequence[tuple[AnyEvent, bool]]  # a tournament's own events, each with whether one given match caused it


class Creation(Event[T]):
    """A log's first entry. It names the `ruleset`, and is also the request to create a tournament."""

    kind = CREATION_KIND
    role = Role.ADMIN
    voidable = False


class Head(Struct, frozen=True, gc=False):
    """How far a tournament's log goes."""

    tournament: str
    seq: int
    hash: str


class Views(NamedTuple):
    """The dataclasses of a ruleset's answers, for the API's document."""

    tournament: type[TournamentOutline]
    player: type[object]
    match: type[MatchOutline]
    match_summary: type[SummarisedMatch]
    standings: type[StandingsOutline]


class Ruleset(ABC, Generic[T, M, R, S, V]):
    """A game's rules. `T` is its tournament, `M` its match, and `S` its standings. `R` is as much of a match's result
    as the standings need, and `V` is a match as the API gives it."""

    id: str
    name: str
    summary: str
    creation: type[Creation[T]]
    setup_events: Kinds  # stored like the others, but made by routes of their own
    tournament_events: Kinds
    match_events: Kinds
    follow_up_events: Kinds = ()  # of a match too, but only the service appends them
    result_type: type[R]
    views: Views
    facts: type[AnyFacts]  # for a receipt
    figures: Sequence[str]  # the fields of a row of the standings that finalizing stores
    headline: Mapping[str, str]  # and those that a preview and a plain sheet show, with their headings

    @cached_property
    def all_tournament_events(self) -> Kinds:
        return (self.creation, *self.setup_events, *self.tournament_events, PlayerForgotten)

    def events_for(self, match: str | None) -> Kinds:
        """Those that can be posted to a match or, with none, to the tournament."""
        return self.match_events if match else self.tournament_events

    @abstractmethod
    def new_tournament(self) -> T: ...

    @abstractmethod
    def new_match(self, fixture: Any) -> M: ...

    @abstractmethod
    def result(self, match: M, /) -> R:
        """Stored beside the log, so that standings never fold a match."""

    @abstractmethod
    def standings(self, tournament: T, results: Mapping[str, R], head: Head, /) -> S:
        """A match with no entries has no result."""

    @abstractmethod
    def require_settled(self, tournament: T, results: Mapping[str, R]) -> None:
        """Refuses while anything stands in the way of finalizing."""

    @abstractmethod
    def tournament_view(
        self, tournament: T, results: Mapping[str, R], outline: TournamentOutline, *, for_judge: bool
    ) -> TournamentOutline: ...

    @abstractmethod
    def player_view(self, player: Any, /) -> object: ...

    @abstractmethod
    def match_summaries(self, tournament: T, results: Mapping[str, R]) -> Sequence[SummarisedMatch]: ...

    @abstractmethod
    def match_view(self, tournament: T, match: M, version: int, ignored: Sequence[Ignored], *, sealed: bool) -> V:
        """It must give away no secret while `sealed`, even if the match itself no longer is, as in a dry run."""

    @abstractmethod
    def verdict(self, tournament: T, match: M) -> str | None:
        """Why the result is what it is, once there is one."""

    def objectives(self, match: M, /) -> Iterable[Objective]:
        """What the table shows, once no choice is secret."""
        return ()

    def candidates(self, tournament: T, results: Mapping[str, R], match: M, /) -> Iterable[Candidate]:
        """All that might be posted to a match next. Only those that their own rules would take are offered."""
        return ()

    def headline_of(self, tournament: T) -> Mapping[str, str]:
        return self.headline

    def warnings(self, tournament: T, results: Mapping[str, R]) -> Sequence[str]:
        """What the rules allow but an organiser should know about, in plain sentences."""
        return ()

    def champions_if_ended_now(self, tournament: T, results: Mapping[str, R]) -> tuple[str, ...]:
        """Those whom finalizing makes champions, in a game where its standings would name none."""
        return ()

    def follow_ups(self, before: M, after: M) -> Iterable[AnyEvent]:
        """What to append to a match after a batch. `before` is the match as the batch's first correction found it."""
        return ()

    def drops_ticked(self, match: M) -> Set[str]:
        """The players who leave the tournament by the results declared for a match."""
        return frozenset()

    def amend_drop(self, tournament: T, match: M, player: str, history: History) -> AnyEvent | None:
        """What brings the tournament into line, once a correction has ticked or unticked a player's drop."""
        return None

    def awards(self, tournament: T, match: M) -> Sequence[tuple[int, Step]]:
        """The tournament's own entries that change a match's result, by seq, as steps of its story."""
        return ()


AnyRuleset = Ruleset[AnyTournament, MatchState, object, RankedStandings, MatchOutline]


class NamedRuleset(Protocol):
    """A game's ruleset, for code that only asks which game it is."""

    id: str
    name: str


class ForceFormat(NamedTuple):
    """How a game's force is told from another's."""

    game: str
    noun: str
    recognises: Callable[[Mapping[str, object]], bool] | None  # given a JSON object


class Rulesets:
    """Those of one service, by id. The first is the default."""

    def __init__(self, rulesets: Sequence[AnyRuleset], force_formats: Sequence[ForceFormat] = ()) -> None:
        self.force_formats = force_formats
        self._by_id, self.default = {ruleset.id: ruleset for ruleset in rulesets}, rulesets[0]
        self.match_events = _merged(ruleset.match_events for ruleset in rulesets)
        self.tournament_events = _merged(ruleset.tournament_events for ruleset in rulesets)

    def __iter__(self) -> Iterator[AnyRuleset]:
        return iter(self._by_id.values())

    def get(self, name: str) -> AnyRuleset | None:
        return self._by_id.get(name)


def _merged(each: Iterable[Kinds]) -> Kinds:
    """A `type` means one thing in every game, so a request can be read before its tournament is known."""
    kinds = tuple(dict.fromkeys(kind for kinds in each for kind in kinds))
    if len({kind.kind for kind in kinds}) < len(kinds):
        raise TypeError("Two different events have the same `kind`. Share the class, or rename one.")
    return kinds


def standings_outline(ruleset: str, tournament: AnyTournament, head: Head) -> dict[str, Any]:
    revision = len(tournament.revisions) if tournament.final else None
    outline = StandingsOutline(
        ruleset=ruleset,
        as_of=head.seq,
        head=head.hash,
        final=tournament.final,
        revision=revision,
        awards=tournament.awards,
    )
    return vars(outline)
