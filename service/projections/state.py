"""A tournament at one point of its log: the one object that every reader and writer works from."""

from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import datetime
from typing import Any

from service.domain.finalizing import departures_from_the_final_rows
from service.domain.refusals import NotFound
from service.domain.ruleset import AnyRuleset, Head
from service.domain.views import Ignored, TournamentOutline
from service.events.chain import ORIGIN
from service.events.entry import Entry
from service.projections.stream import Stream

# How many folded matches a worker remembers: a round of 1,024 players.
REMEMBERED_MATCHES = 512
# Beyond this many, it keeps only those that are being played through it.
RECENT_MATCHES = 64


class Past:
    """Where a state finds what it has not folded itself. This one is empty, for a state that folds everything."""

    def match_entries(self, match: str, after: int) -> Iterable[Entry]:
        return ()

    def results(self, after: int) -> Mapping[str, Any] | None:
        """The stored reports that changed after a seq, or None where matches must be folded to get them."""
        return {}

    def recorded_at(self, seq: int) -> datetime:
        raise LookupError(seq)


class _Closed(Past):
    def match_entries(self, match: str, after: int) -> Iterable[Entry]:
        raise RuntimeError("A detached state has no matches. Read them inside `Service.reading`.")


class TournamentState:
    """Holds the tournament's own entries folded, and fetches matches and their reports only when asked.

    A state that has been shared between threads is never changed again: each request works on a `fork`.
    """

    def __init__(self, tournament: str, ruleset: AnyRuleset, past: Past | None = None) -> None:
        self.ruleset = ruleset
        self.head = Head(tournament, 0, ORIGIN)
        self.own: Stream[Any] = Stream(ruleset.new_tournament)
        self._past = past or Past()
        self._past_seq = 0
        self._matches: dict[str, Stream[Any]] = {}
        self._lagging: set[str] = set()  # of those, the ones that the past may have more entries for
        self._mine: dict[str, Stream[Any]] = {}  # and the ones that are up to date, and that no other state shares
        self._own_is_mine = True
        self._recorded_at: datetime | None = None
        self._changed: set[str] = set()  # matches whose latest report is out of date
        self._unsaved: dict[str, Any] = {}  # reports that are newer than the stored ones
        self._stored_reports: Mapping[str, Any] = {}
        self._stored_reports_seq = 0
        self._standings: tuple[int, Any] = (-1, None)

    def fork(self) -> "TournamentState":
        """A twin to record in. This one stays as it is."""
        twin = object.__new__(TournamentState)
        vars(twin).update(vars(self))
        twin._matches, twin._lagging, twin._changed = self._matches.copy(), self._lagging.copy(), self._changed.copy()
        twin._mine, twin._own_is_mine, twin._unsaved = {}, False, self._unsaved.copy()
        return twin

    def moved_to(
        self, head: Head, past: Past, own_entries: Iterable[Entry], played: Set[str] | None = None
    ) -> "TournamentState":
        """A fork at a later `head`, all stored. Between lie `own_entries`, and entries of the matches `played` (or of
        any, for None)."""
        twin = self.fork()
        twin.head, twin._past, twin._past_seq, twin._recorded_at = head, past, head.seq, None
        twin._changed, twin._unsaved = set(), {}
        twin._lagging.update(twin._matches if played is None else twin._matches.keys() & played)
        while len(twin._matches) > RECENT_MATCHES:
            oldest, stream = next(iter(twin._matches.items()))
            if len(twin._matches) <= REMEMBERED_MATCHES and stream.state.in_play and oldest not in twin._lagging:
                break
            twin._forget(oldest)
        for entry in own_entries:
            twin._add_own(entry)
        twin.own.settle()  # threads that come to share the stream must find nothing left to fold
        return twin

    @property
    def matches_in_memory(self) -> int:
        return len(self._matches)

    @property
    def tournament(self) -> Any:
        return self.own.state

    @property
    def creation(self) -> Entry:
        return self.own.timeline.entries[1]

    @property
    def recorded_at(self) -> datetime:
        """When the head entry was."""
        self._recorded_at = self._recorded_at or self._past.recorded_at(self.head.seq)
        return self._recorded_at

    def detached(self) -> "TournamentState":
        """A twin to read after the transaction has ended. It has everything but the matches."""
        self.standings()
        self.results()
        twin = self.fork()
        twin._recorded_at, twin._past, twin._matches = self.recorded_at, _Closed(), {}
        return twin

    def record(self, entry: Entry, digest: str) -> None:
        if (match := entry.match) is not None:
            self.match(match).add(entry)
            self._changed.add(match)
        else:
            before = self.tournament.fixtures
            self._add_own(entry)
            if (after := self.tournament.fixtures) is not before:
                altered = {
                    match for match, was in before.items() if (now := after.get(match, was)) is not was and now != was
                }
                self._changed |= altered
                for match in altered & self._mine.keys():
                    del self._mine[match]
        self.head, self._recorded_at = Head(entry.tournament, entry.seq, digest), entry.recorded_at

    def _add_own(self, entry: Entry) -> None:
        if not self._own_is_mine:
            self.own, self._own_is_mine = self.own.fork(), True
        self.own.add(entry)

    def stream(self, match: str | None) -> Stream[Any]:
        return self.own if match is None else self.match(match)

    def match(self, match: str) -> Stream[Any]:
        if stream := self._mine.get(match):
            return stream
        fixture = self.tournament.fixtures.get(match)
        if fixture is None:
            raise NotFound(
                "unknown_match", f"There is no match '{match}'. Check the id against the tournament's matches."
            )
        remembered = self._matches.pop(match, None)
        stream = remembered.fork() if remembered else Stream(self.ruleset.new_match, fixture)
        stream.assume(fixture)
        has_a_past = self._past_seq > 0 or match in self._unsaved  # in a replay, only what was shed has
        if match in self._lagging or (has_a_past and not remembered):
            for entry in self._past.match_entries(match, after=stream.timeline.last_seq):
                stream.add(entry)
            self._lagging.discard(match)
        self._matches[match] = self._mine[match] = stream
        return stream

    def shed(self) -> None:
        """Keeps only the reports of the matches folded longest ago. For a past that has every entry recorded here."""
        for match in list(self._matches)[:-REMEMBERED_MATCHES]:
            self._report_on(match)
            self._forget(match)

    def _forget(self, match: str) -> None:
        del self._matches[match]
        self._mine.pop(match, None)
        self._lagging.discard(match)

    def _report_on(self, match: str) -> None:
        if (stream := self.match(match)).version:
            self._unsaved[match] = self.ruleset.result(stream.state)
        self._changed.discard(match)

    def unsaved_results(self) -> Mapping[str, Any]:
        for match in list(self._changed):
            self._report_on(match)
        return self._unsaved

    def results(self) -> Mapping[str, Any]:
        """By match, for those that have entries."""
        if self._stored_reports_seq < self._past_seq:
            newer = self._past.results(after=self._stored_reports_seq)
            if newer is None:
                self._changed.update(self.tournament.fixtures)
            self._stored_reports, self._stored_reports_seq = {**self._stored_reports, **(newer or {})}, self._past_seq
        unsaved = self.unsaved_results()
        return {**self._stored_reports, **unsaved} if unsaved else self._stored_reports

    def standings(self) -> Any:
        if self._standings[0] != self.head.seq:
            self._standings = (self.head.seq, self.ruleset.standings(self.tournament, self.results(), self.head))
        return self._standings[1]

    def discrepancies(self) -> Sequence[str]:
        return list(departures_from_the_final_rows(self.tournament, self.standings())) if self.tournament.final else []

    def tournament_view(self, *, for_judge: bool) -> Any:
        tournament = self.tournament
        outline = TournamentOutline(
            id=self.head.tournament,
            name=tournament.name,
            ruleset=self.ruleset.id,
            final=tournament.final,
            revisions=tuple(tournament.revisions),
            as_of=self.head.seq,
            head=self.head.hash,
            ignored=tuple(ignored_in(self.own)),
        )
        return self.ruleset.tournament_view(tournament, self.results(), outline, for_judge=for_judge)

    def match_view(self, match: str, *, keep_sealed: bool = False) -> Any:
        stream = self.match(match)
        sealed = keep_sealed or stream.state.sealed
        return self.ruleset.match_view(self.tournament, stream.state, stream.version, ignored_in(stream), sealed=sealed)


def ignored_in(stream: Stream[Any]) -> list[Ignored]:
    return [Ignored(seq, refusal.code, refusal.detail) for seq, refusal in sorted(stream.refusals.items())]
