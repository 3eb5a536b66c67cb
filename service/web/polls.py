"""Answering pages that ask, every few seconds, whether they have changed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from flask import current_app, g, make_response, request
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from service.events.store import StoredHead
from service.http import throttles
from service.http.calls import Call
from service.http.etags import etag_for, keep_what_is_held, seq_held, unless_held
from service.projections.state import TournamentState

SNAPSHOT_SECONDS = 2
PAGES_KEPT = 64

DrawPage = Callable[[TournamentState], ResponseReturnValue]


def conditionally(call: Call, state: TournamentState, match: str | None, draw: DrawPage) -> Response:
    """The page, or 304. The page of one match changes with that match and the tournament, not with other tables."""
    g.etag = _tag(call, state, match)
    return unless_held(g.etag, lambda: draw(state))


def _tag(call: Call, state: TournamentState, match: str | None) -> str:
    seq, digest = state.head.seq, state.head.hash
    if match:
        timelines = state.tournament_stream.timeline, state.match_stream(match).timeline
        latest = max((line.entries[line.last_seq] for line in timelines if line.entries), key=lambda entry: entry.seq)
        seq, digest = latest.seq, f"{latest.prev} {latest.recorded_at}"
    return etag_for(seq, digest, call.caller)


@dataclass
class _Snapshot:
    state: TournamentState
    epoch: str
    taken: float = field(default_factory=time.monotonic)
    pages: dict[tuple[str, str], tuple[bytes, int]] = field(default_factory=dict)  # by address and tag

    @property
    def is_old(self) -> bool:
        return time.monotonic() - self.taken >= SNAPSHOT_SECONDS


class PageCache:
    """While tables are scoring, the log grows between any two polls, and each would draw its page anew. So polls of the
    public pages share a snapshot that is a moment old. A new round, or any entry of the tournament's own, ends it."""

    def __init__(self) -> None:
        self._snapshots: dict[str, _Snapshot] = {}

    def answer(self, call: Call, draw: DrawPage) -> Response:
        """Only drawing waits its turn, which also keeps two threads from changing a snapshot."""
        head = call.service.look_up_head(call.caller, call.tournament).head
        snapshot = self._fresh(call.tournament, head)
        if snapshot is None:
            with throttles.current().reads.turn():
                snapshot = self._fresh(call.tournament, head) or self._take(call, head)
        if snapshot.state.head.seq < seq_held() <= head.seq:  # a page never goes back in time
            return keep_what_is_held()
        return conditionally(call, snapshot.state, None, lambda _: self._drawn_once(snapshot, draw))

    def _fresh(self, tournament: str, head: StoredHead) -> _Snapshot | None:
        kept = self._snapshots.get(tournament)
        if kept is None or kept.is_old or kept.epoch != head.epoch:
            return None
        if not request.if_none_match and kept.state.head.seq < head.seq:  # somebody who opens a page gets the latest
            return None
        return kept if kept.state.tournament_stream.timeline.last_seq >= head.own_seq else None

    def _take(self, call: Call, head: StoredHead) -> _Snapshot:
        with call.reading() as state:
            snapshot = _Snapshot(state.detached(), head.epoch)
        recent = {name: kept for name, kept in self._snapshots.items() if not kept.is_old}
        self._snapshots = recent | {call.tournament: snapshot}
        return snapshot

    def _drawn_once(self, snapshot: _Snapshot, draw: DrawPage) -> tuple[bytes, int]:
        key = request.url, g.etag
        if page := snapshot.pages.get(key):
            return page
        with throttles.current().reads.turn():
            if (page := snapshot.pages.get(key)) is None:
                drawn = make_response(draw(snapshot.state))
                page = drawn.get_data(), drawn.status_code
                if len(snapshot.pages) < PAGES_KEPT:
                    snapshot.pages[key] = page
        return page


def page_cache() -> PageCache:
    found: PageCache = current_app.extensions["page_cache"]
    return found
