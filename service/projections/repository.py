"""Loading a tournament's state with as little reading as possible, and saving what a write adds to it."""

from collections.abc import Sequence

from sqlalchemy import Connection

from service.domain.ruleset import Head, Rulesets
from service.events import codec, signing, store
from service.events.store import EntryRow, StoredHead
from service.projections import listings, result_table
from service.projections.cache import Cached, StateCache
from service.projections.listings import Listing
from service.projections.sources import DatabaseSource
from service.projections.state import TournamentState

RECENT_ENTRIES = 200


class Repository:
    def __init__(self, rulesets: Rulesets) -> None:
        self.cache = StateCache()
        self._rulesets = rulesets

    def load(self, connection: Connection, tournament: str, head: StoredHead, cached: Cached | None) -> TournamentState:
        """At `head`. What is `cached` is checked against the database first, since another worker may have written."""
        checked = cached and _check(cached, connection, head)
        if cached and not checked:
            self.cache.discard(tournament)
        state, played = checked or (self._blank(connection, tournament), None)
        source = DatabaseSource(connection, state.ruleset, Head(tournament, head.seq, head.hash), is_latest=True)
        folded = state.tournament_stream.timeline.last_seq
        return state.caught_up(
            source.head, source, source.entries(None, folded) if folded < head.own_seq else (), played
        )

    def load_as_of(self, connection: Connection, tournament: str, seq: int) -> TournamentState:
        """As it was known after entry `seq`."""
        state = self._blank(connection, tournament)
        head = Head(tournament, seq, store.entry(connection, tournament, seq).hash)
        source = DatabaseSource(connection, state.ruleset, head, is_latest=False)
        return state.caught_up(head, source, source.entries(None, 0), played=None)

    def save(self, connection: Connection, head: StoredHead, rows: Sequence[EntryRow], state: TournamentState) -> None:
        """Appends the rows that led from the locked `head` to `state`, and stores the projections that they change."""
        if not rows:
            return
        store.append(connection, state.head.tournament, head, rows)
        result_table.save(connection, state.head, state.unsaved_results())
        if any(row.match is None for row in rows):
            listings.save(connection, Listing.of(state))

    def _blank(self, connection: Connection, tournament: str) -> TournamentState:
        ruleset = codec.ruleset_of(store.entry(connection, tournament, 1).body, self._rulesets)
        state: TournamentState = TournamentState(tournament, ruleset)
        state.key_thumbprint = signing.stored_thumbprint(connection)
        return state


def _check(cached: Cached, connection: Connection, head: StoredHead) -> tuple[TournamentState, set[str] | None] | None:
    """The cached state if the log continues it, with the matches played since if those are few. It may not: a backup
    can have been restored, and written to."""
    then = cached.state.head
    if cached.epoch != head.epoch or then.seq > head.seq:
        return None
    if then.seq == head.seq:
        return (cached.state, set()) if then.hash == head.hash else None
    is_recent = head.seq - then.seq <= RECENT_ENTRIES
    trail = store.trail(connection, then.tournament, then.seq, head.seq if is_recent else then.seq)
    if not trail or trail[0][1] != then.hash:
        return None
    return cached.state, {match for match, _ in trail[1:] if match} if is_recent else None
