"""A tournament at one point of its log. Every reader and writer works from this."""

from collections.abc import Iterable, Mapping, Set
from datetime import datetime
from typing import Generic, Self, cast

from typing_extensions import TypeVar

from service.domain.event import R_co, T_co
from service.domain.refusals import NotFound
from service.domain.ruleset import Head, M, R, Ruleset, S, T, V
from service.domain.state import MatchState, State, shallow_copy
from service.domain.views import MatchOutline, RankedStandings
from service.events.chain import ORIGIN, StoredEntry
from service.events.entry import Entry
from service.projections.match_results import MatchResults
from service.projections.match_streams import MatchStreams
from service.projections.sources import ClosedSource, EntrySource
from service.projections.stream import Stream

# With `T_co` and `R_co`, a `Ruleset`'s five types. Code that serves every game leaves them out.
M_co = TypeVar("M_co", bound=MatchState, default=MatchState, covariant=True)
S_co = TypeVar("S_co", bound=RankedStandings, default=RankedStandings, covariant=True)
V_co = TypeVar("V_co", bound=MatchOutline, default=MatchOutline, covariant=True)


class TournamentState(Generic[T_co, M_co, R_co, S_co, V_co]):
    """The tournament's own entries are always folded. Matches and their results come from the source when asked for.

    Once threads share a state, it never changes again: each request works on a fork.
    """

    def __init__(
        self, tournament: str, ruleset: Ruleset[T_co, M_co, R_co, S_co, V_co], source: EntrySource | None = None
    ) -> None:
        self.ruleset = ruleset
        self.head = Head(tournament, 0, ORIGIN)
        self.key_thumbprint: str | None = None  # of the service that stores it. A file has none
        self.tournament_stream = Stream(ruleset.new_tournament)
        self.match_streams = MatchStreams(ruleset.new_match)
        self._results: MatchResults[R_co] = MatchResults()
        self._source = source or EntrySource()
        self._shares_tournament_stream = False
        self._recorded_at: datetime | None = None
        self._standings: S_co | None = None

    def of(self, ruleset: Ruleset[T, M, R, S, V]) -> "TournamentState[T, M, R, S, V]":
        """Itself, with the types of the game that it is known to be for."""
        assert self.ruleset.id == ruleset.id
        return cast(TournamentState[T, M, R, S, V], self)

    @property
    def tournament(self) -> T_co:
        return self.tournament_stream.state

    def match(self, match: str) -> M_co:
        return self.match_stream(match).state

    def match_stream(self, match: str) -> Stream[M_co]:
        if (fixture := self.tournament.fixtures.get(match)) is None:
            raise NotFound(
                "unknown_match", f"There is no match '{match}'. Check the id against the tournament's matches."
            )
        return self.match_streams.get(fixture, self._source)

    def stream(self, match: str | None) -> Stream[State]:
        return self.tournament_stream if match is None else self.match_stream(match)

    def stored_entries(self, match: str) -> Iterable[StoredEntry]:
        return self._source.stored_entries(match)

    def results(self) -> Mapping[str, R_co]:
        """By match, for those that have entries."""
        return self._results.all(self.tournament.fixtures, self._source, self._result_of)

    def is_played(self, match: str) -> bool:
        """Whether it has an entry that is not voided. Its result mostly tells, with no need to fold it."""
        if (result := self.results().get(match)) is None:
            return False
        blank = self.ruleset.result(self.ruleset.new_match(self.tournament.fixtures[match]))
        return result != blank or any(self.match_stream(match).timeline.counted())

    def unsaved_results(self) -> Mapping[str, R_co]:
        return self._results.unsaved(self._result_of)

    def standings(self) -> S_co:
        if self._standings is None:
            self._standings = self.ruleset.standings(self.tournament, self.results(), self.head)
        return self._standings

    @property
    def first_entry(self) -> Entry:
        return self.tournament_stream.timeline.entries[1]

    @property
    def recorded_at(self) -> datetime:
        """When the head entry was."""
        self._recorded_at = self._recorded_at or self._source.recorded_at(self.head.seq)
        return self._recorded_at

    def evolve(self, entry: Entry, digest: str) -> None:
        """Takes the log's next entry."""
        if entry.match is not None:
            self.match_stream(entry.match).evolve(entry)
            self._results.mark_outdated([entry.match])
        else:
            before = self.tournament.fixtures
            self._evolve_tournament(entry)
            if (after := self.tournament.fixtures) is not before:
                now = ((was, after.get(match, was)) for match, was in before.items())
                self._results.mark_outdated(was.id for was, fixture in now if fixture is not was and fixture != was)
        self.head = Head(entry.tournament, entry.seq, digest)
        self._recorded_at, self._standings = entry.recorded_at, None

    def skip_to(self, seq: int, digest: str, recorded_at: datetime) -> None:
        """For a part of a log, whose head is known and is not among its entries."""
        self.head, self._recorded_at = Head(self.head.tournament, seq, digest), recorded_at

    def fork(self) -> Self:
        fork = shallow_copy(self)
        fork.match_streams, fork._results = self.match_streams.fork(), self._results.fork()
        fork._shares_tournament_stream = self._shares_tournament_stream = True
        return fork

    def caught_up(self, head: Head, source: EntrySource, entries: Iterable[Entry], played: Set[str] | None) -> Self:
        """A fork at a later `head`, all of it stored. Between lie these of the tournament's own `entries`, and entries
        of the matches `played`, or for None, of any."""
        fork = self.fork()
        if head != self.head:
            fork.head, fork._recorded_at, fork._standings = head, None, None
        fork._source = source
        fork._results.mark_saved(head.seq)
        fork.match_streams.mark_behind(played)
        for entry in entries:
            fork._evolve_tournament(entry)
        fork.tournament_stream.fold_if_needed()  # threads that come to share it must find nothing left to fold
        fork.match_streams.evict_finished(fork.tournament)
        return fork

    def closed(self) -> Self:
        """A fork to read after the transaction has ended. Asking it for a match always fails, cached or not."""
        fork = self.fork()
        fork._source, fork.match_streams = ClosedSource(), MatchStreams(self.ruleset.new_match)
        return fork

    def detached(self) -> Self:
        """The same, with everything but the matches at hand."""
        self.standings()
        self.results()
        self._recorded_at = self.recorded_at
        return self.closed()

    def with_matches_up_to(self, size: float) -> Self:
        """A fork that keeps only those used last. The source must have every entry so far."""
        fork = self.fork()
        fork.match_streams.evict_down_to(size)
        return fork

    def evict_old_matches(self) -> None:
        """Keeps only their results. The source must have every entry so far."""
        for match in self.match_streams.surplus():
            self._results.refresh(match, self._result_of)
            self.match_streams.evict(match)

    def _evolve_tournament(self, entry: Entry) -> None:
        if self._shares_tournament_stream:
            self.tournament_stream, self._shares_tournament_stream = self.tournament_stream.fork(), False
        self.tournament_stream.evolve(entry)

    def _result_of(self, match: str) -> R_co | None:
        stream = self.match_stream(match)
        return self.ruleset.result(stream.state) if stream.version else None


# For what holds a game's functions of its own state.
State_co = TypeVar("State_co", bound=TournamentState, default=TournamentState, covariant=True)
