"""A tournament at one point of its log: the one object that every reader and writer works from."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from datetime import datetime
from typing import Any

from service.events.chain import ORIGIN
from service.events.entry import Entry
from service.projections.stream import Stream
from service.rules.refusals import NotFound
from service.rules.ruleset import Head, Ignored, Ruleset

# How many folded matches a worker remembers for each tournament: a round of the largest field.
REMEMBERED_MATCHES = 1024


class Past:
    """Where a ledger finds what it has not folded itself. This one is empty, for a ledger that folds everything."""

    def match_entries(self, match: str, after: int) -> Iterable[Entry]:
        return ()

    def reports(self, after: int) -> Mapping[str, Any] | None:
        """The stored reports that changed after a seq, or None where matches must be folded to get them."""
        return {}

    def recorded_at(self, seq: int) -> datetime:
        raise LookupError(seq)


class Ledger:
    """Holds the tournament's own entries folded, and fetches matches and their reports only when asked.

    A ledger that has been shared between threads is never changed again: each request works on a `fork`.
    """

    def __init__(self, tournament: str, ruleset: Ruleset[Any, Any, Any], past: Past | None = None) -> None:
        self.ruleset = ruleset
        self.head = Head(tournament, 0, ORIGIN)
        self.own: Stream[Any] = Stream(ruleset.new_tournament)
        self._past = past or Past()
        self._matches: dict[str, Stream[Any]] = {}  # some may lag behind the head
        self._stored_reports: Mapping[str, Any] = {}
        self._stored_reports_seq = 0
        self._standings: tuple[int, Any] = (-1, None)
        self._forget_request()

    def _forget_request(self) -> None:
        self._past_seq = self.head.seq
        self._latest: Entry | None = None
        self._own_is_forked = False
        self._caught_up: set[str] = set()  # matches that are at the head, and that no other ledger shares
        self._changed: set[str] = set()  # matches whose stored report is out of date
        self._shed: dict[str, Any] = {}  # the reports of changed matches that are no longer in memory

    def fork(self, head: Head, past: Past, own_entries: Iterable[Entry] = ()) -> "Ledger":
        """The same tournament at `head`, given the tournament's own entries that lie between."""
        twin = copy(self)
        twin.head, twin._past, twin._matches = head, past, self._matches.copy()
        while len(twin._matches) > REMEMBERED_MATCHES:
            del twin._matches[next(iter(twin._matches))]
        twin._forget_request()
        for entry in own_entries:
            twin._add_own(entry)
        twin.own.settle()  # threads that come to share the stream must find nothing left to fold
        return twin

    @property
    def tournament(self) -> Any:
        return self.own.state

    @property
    def founding(self) -> Entry:
        return self.own.timeline.entries[1]

    @property
    def recorded_at(self) -> datetime:
        """When the head entry was."""
        return self._latest.recorded_at if self._latest else self._past.recorded_at(self.head.seq)

    def record(self, entry: Entry, digest: str) -> None:
        if entry.match is None:
            before = self.tournament.fixtures
            self._add_own(entry)
            if (after := self.tournament.fixtures) is not before:
                self._changed.update(match for match, fixture in before.items() if after[match] != fixture)
        else:
            self.match(entry.match).add(entry)
            self._changed.add(entry.match)
        self.head, self._latest = Head(self.head.tournament, entry.seq, digest), entry

    def _add_own(self, entry: Entry) -> None:
        if not self._own_is_forked:
            self.own, self._own_is_forked = self.own.fork(), True
        self.own.add(entry)

    def stream(self, match: str | None) -> Stream[Any]:
        return self.own if match is None else self.match(match)

    def match(self, match: str) -> Stream[Any]:
        fixture = self.tournament.fixtures.get(match)
        if fixture is None:
            raise NotFound("unknown_match", f"There is no match '{match}'. The tournament's rounds list their matches.")
        if match in self._caught_up:
            stream = self._matches[match]
        else:
            remembered = self._matches.pop(match, None)
            stream = remembered.fork() if remembered else Stream(self.ruleset.new_match, fixture)
            for entry in self._past.match_entries(match, after=stream.timeline.last_seq):
                stream.add(entry)
            self._matches[match] = stream
            self._caught_up.add(match)
        stream.assume(fixture)
        return stream

    def shed(self) -> None:
        """Keeps only the reports of the matches folded longest ago. For a past that has every entry recorded here."""
        while len(self._matches) > REMEMBERED_MATCHES:
            match = next(iter(self._matches))
            self._shed[match] = self.ruleset.report(self.match(match).state)
            del self._matches[match]
            self._caught_up.discard(match)
            self._changed.discard(match)

    def changed_reports(self) -> dict[str, Any]:
        streams = {match: self.match(match) for match in self._changed}
        return self._shed | {
            match: self.ruleset.report(stream.state) for match, stream in streams.items() if stream.version
        }

    def reports(self) -> Mapping[str, Any]:
        """By match, for those that have entries."""
        if self._stored_reports_seq < self._past_seq:
            newer = self._past.reports(after=self._stored_reports_seq)
            if newer is None:
                self._changed.update(self.tournament.fixtures)
            self._stored_reports, self._stored_reports_seq = {**self._stored_reports, **(newer or {})}, self._past_seq
        return (
            {**self._stored_reports, **self.changed_reports()} if self._changed or self._shed else self._stored_reports
        )

    def standings(self) -> Any:
        if self._standings[0] != self.head.seq:
            self._standings = (self.head.seq, self.ruleset.standings(self.tournament, self.reports(), self.head))
        return self._standings[1]

    def discrepancies(self) -> Sequence[str]:
        return self.ruleset.discrepancies(self.tournament, self.reports())

    def match_view(self, match: str, *, keep_sealed: bool = False) -> Any:
        stream = self.match(match)
        sealed = keep_sealed or stream.state.sealed
        return self.ruleset.match_view(self.tournament, stream.state, stream.version, ignored_in(stream), sealed=sealed)


def ignored_in(stream: Stream[Any]) -> list[Ignored]:
    return [Ignored(seq, refusal.code, refusal.detail) for seq, refusal in sorted(stream.refusals.items())]
