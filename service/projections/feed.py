"""The feed: each entry is folded, and whatever readers would see differently after it is a notice.

Nothing is stored or cached for it. It starts from the tournament as it stood at the reader's cursor, and folds only the
matches that have changed since.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from sqlalchemy import Connection

from service.domain.fields import about
from service.domain.ruleset import AnyRuleset, Head
from service.domain.tournament import AnyTournament
from service.domain.views import Status
from service.events import codec, store
from service.events.chain import ORIGIN
from service.events.entry import Entry
from service.projections.announcer import NO_RESULT, AnyAnnouncer, result_notice, revision_notices
from service.projections.notices import Notice, StandingResult
from service.projections.sources import DatabaseSource
from service.projections.state import TournamentState
from service.projections.stream import Stream
from service.projections.views import match_view

PAGE_ENTRIES = 5000  # a page that has a notice ends here, so that no request takes long
PAGE_VERDICTS = 40_000  # and any page here: each of the tournament's own entries has every match judged again


@dataclass(frozen=True)
class Reach:
    as_of: Annotated[int, about("The last entry that this page covers. Send it as the next `after`.")]
    more: Annotated[bool, about("Whether the log goes on, so that the next page can be asked for at once.")]


@dataclass(frozen=True)
class Feed(Reach):
    notices: Sequence[Notice]


class Latest(NamedTuple):
    """What the feed reuses of the tournament as it is now."""

    head: Head
    ruleset: AnyRuleset
    own: Stream[AnyTournament]
    results: Mapping[str, object]


def page_of_feed(connection: Connection, latest: Latest, announcer: AnyAnnouncer, after: int, limit: int) -> Feed:
    """At most `limit` notices, unless the first seq alone has more."""
    follower, notices, as_of = _Follower(connection, latest, announcer, after), list[Notice](), after
    for entry, digest in _entries(connection, latest, after):
        caused = follower.take(entry, digest)
        if notices and len(notices) + len(caused) > limit:
            break
        notices += caused
        as_of = entry.seq
        if (notices and as_of - after >= PAGE_ENTRIES) or follower.judged >= PAGE_VERDICTS:
            break
    return Feed(as_of, as_of < latest.head.seq, notices)


def _entries(connection: Connection, latest: Latest, after: int) -> Iterator[tuple[Entry, str]]:
    own = latest.own.timeline.entries  # decoded already
    for start in range(after, latest.head.seq, store.PAGE):
        for row in store.page(connection, latest.head.tournament, start, latest.head.seq):
            yield own.get(row.seq) or codec.decode(row.stored.body, row.seq, latest.ruleset), row.stored.hash


class _Follower:
    def __init__(self, connection: Connection, latest: Latest, announcer: AnyAnnouncer, after: int) -> None:
        self._announcer, self._latest = announcer, latest
        self._state = _state_at(connection, latest, after)
        ahead = store.trail(connection, latest.head.tournament, after + 1, latest.head.seq)
        self._last_seqs = {match: seq for seq, (match, _) in enumerate(ahead, after + 1)}
        self._verdicts: dict[str, StandingResult | None] = {}  # by match, for those looked at so far
        self.judged = 0

    def take(self, entry: Entry, digest: str) -> list[Notice]:
        state = self._state
        if entry.match:
            self._remember([entry.match])
            state.evolve(entry, digest)
            return [*self._results_changed([entry.match], entry)]
        before = state.tournament.fork()
        self._remember(before.fixtures)
        state.evolve(entry, digest)
        return [
            *self._announcer.changes(before, state.tournament, entry),
            *self._results_changed(state.tournament.fixtures, entry),
            *revision_notices(before, state.tournament, entry),
        ]

    def _remember(self, matches: Iterable[str]) -> None:
        self._verdicts |= {match: self._verdict(match) for match in matches if match not in self._verdicts}

    def _results_changed(self, matches: Iterable[str], entry: Entry) -> Iterator[Notice]:
        for match in matches:
            self.judged += 1
            was, self._verdicts[match] = self._verdicts.get(match), self._verdict(match)
            if self._verdicts[match] != was:
                verdict = self._verdicts[match] or replace(NO_RESULT, status=self._open_status(match))
                yield result_notice(self._announcer, self._state.tournament, match, verdict, entry)

    def _verdict(self, match: str) -> StandingResult | None:
        if self._state.tournament.fixtures[match].withdrawn:
            return None
        return self._announcer.verdict(self._state.tournament, self._result(match), match)

    def _result(self, match: str) -> dict[str, object]:
        """The stored one, unless a later entry plays or changes the match."""
        state, latest = self._state, self._latest
        is_as_stored = state.tournament.fixtures[match] == latest.own.state.fixtures.get(match)
        if is_as_stored and self._last_seqs.get(match, 0) <= state.head.seq:
            return {match: latest.results[match]} if match in latest.results else {}
        return {match: state.ruleset.result(state.match(match))}

    def _open_status(self, match: str) -> Status:
        is_withdrawn = self._state.tournament.fixtures[match].withdrawn
        return Status.PENDING if is_withdrawn else match_view(self._state, match).status


def _state_at(connection: Connection, latest: Latest, seq: int) -> TournamentState:
    tournament = latest.head.tournament
    head = Head(tournament, seq, store.entry(connection, tournament, seq).hash if seq else ORIGIN)
    source = DatabaseSource(connection, latest.ruleset, head, is_latest=False)
    state: TournamentState = TournamentState(tournament, latest.ruleset)
    if latest.own.timeline.last_seq <= seq:
        state.tournament_stream = latest.own.fork()
    folded = state.tournament_stream.timeline.last_seq
    own = (entry for entry in latest.own.timeline.entries.values() if folded < entry.seq <= seq)
    return state.caught_up(head, source, own, played=None)
