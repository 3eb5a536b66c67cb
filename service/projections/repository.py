"""Getting a state from the database with as little reading as possible."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service.domain.ruleset import AnyRuleset, Head
from service.events import codec, store
from service.events.chain import StoredEntry
from service.events.entry import Entry
from service.events.errors import DamagedLog
from service.events.store import StoredHead
from service.projections import stored
from service.projections.state import REMEMBERED_MATCHES, Past, TournamentState

REMEMBERED_TOURNAMENTS = 16
RECENT_ENTRIES = 200


class Remembered(NamedTuple):
    epoch: str
    state: TournamentState


class Memory:
    """The states that this process used last. They hold only what was committed, but may lag behind."""

    def __init__(self) -> None:
        self._states: OrderedDict[str, Remembered] = OrderedDict()
        self._lock = threading.Lock()  # `keep` is several steps on a dictionary that all threads share

    def recall(self, tournament: str) -> Remembered | None:
        return self._states.get(tournament)

    def keep(self, epoch: str, state: TournamentState) -> None:
        tournament = state.head.tournament
        with self._lock:
            known = self._states.get(tournament)
            if known is None or known.epoch != epoch or known.state.head.seq <= state.head.seq:
                self._states[tournament] = Remembered(epoch, state)
            self._states.move_to_end(tournament)
            while len(self._states) > 1 and self._holds_too_much():
                self._states.popitem(last=False)

    def _holds_too_much(self) -> bool:
        matches = sum(state.matches_in_memory for _, state in self._states.values())
        return len(self._states) > REMEMBERED_TOURNAMENTS or matches > 2 * REMEMBERED_MATCHES


@dataclass
class StoredPast(Past):
    connection: Connection
    ruleset: AnyRuleset
    head: Head
    is_latest: bool  # stored reports say nothing about earlier moments

    def match_entries(self, match: str | None, after: int) -> Iterable[Entry]:
        rows, read = (
            store.stream(self.connection, self.head.tournament, match, after, self.head.seq),
            codec.reader(self.ruleset),
        )
        return [read(row.stored.body, row.seq) for row in rows]

    def results(self, after: int) -> Mapping[str, Any] | None:
        if not self.is_latest:
            return None
        return stored.read_reports(self.connection, self.head.tournament, self.ruleset.result_type, after)

    def recorded_at(self, seq: int) -> datetime:
        return codec.reader(self.ruleset)(_stored(self.connection, self.head.tournament, seq).body, seq).recorded_at


def latest(connection: Connection, tournament: str, head: StoredHead, known: Remembered | None) -> TournamentState:
    """Trusts what is `known` only as far as the database bears it out, since another worker may have written."""
    state, played = (known and _borne_out(connection, head, known)) or (_blank(connection, tournament), None)
    past = StoredPast(connection, state.ruleset, Head(tournament, head.seq, head.hash), is_latest=True)
    folded = state.tournament_stream.timeline.last_seq
    return state.moved_to(past.head, past, past.match_entries(None, folded) if folded < head.own_seq else (), played)


def as_of(connection: Connection, tournament: str, seq: int) -> TournamentState:
    """The tournament as it was known after entry `seq`."""
    state = _blank(connection, tournament)
    head = Head(tournament, seq, _stored(connection, tournament, seq).hash)
    past = StoredPast(connection, state.ruleset, head, is_latest=False)
    return state.moved_to(head, past, past.match_entries(None, 0))


def _borne_out(
    connection: Connection, head: StoredHead, known: Remembered
) -> tuple[TournamentState, set[str] | None] | None:
    """The state, and the matches played since if those are few. A backup may have been restored, and written to."""
    then = known.state.head
    if known.epoch != head.epoch or then.seq > head.seq:
        return None
    if then.seq == head.seq:
        return (known.state, set()) if then.hash == head.hash else None
    is_recent = head.seq - then.seq <= RECENT_ENTRIES
    trail = store.trail(connection, then.tournament, then.seq, head.seq if is_recent else then.seq)
    if not trail or trail[0][1] != then.hash:
        return None
    return known.state, {match for match, _ in trail[1:] if match} if is_recent else None


def _blank(connection: Connection, tournament: str) -> TournamentState:
    return TournamentState(tournament, codec.ruleset_of(_stored(connection, tournament, 1).body))


def _stored(connection: Connection, tournament: str, seq: int) -> StoredEntry:
    rows = store.page(connection, tournament, seq - 1, seq)
    if not rows:
        raise DamagedLog(seq, "is missing from the database.")
    return rows[0].stored
