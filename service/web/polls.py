"""Answering pages that ask, every few seconds, whether they have changed."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256

from flask import current_app, g, make_response, request
from flask.typing import ResponseReturnValue
from werkzeug.wrappers import Response

from service.api.endpoints import Call
from service.api.throttles import POLLS_IN_LINE, Gate
from service.projections.ledger import Ledger
from service.projections.stored import code_version
from service.rules.refusals import TooMany

SNAPSHOT_SECONDS = 2
PAGES_KEPT = 64

Draw = Callable[[Ledger], ResponseReturnValue]


def conditionally(call: Call, ledger: Ledger, match: str | None, draw: Draw) -> Response:
    """The page, or 304. The page of one match changes with that match and the tournament, not with other tables."""
    tag = g.etag = _tag(call, ledger, match)
    response = make_response(("", 304) if request.if_none_match.contains_weak(tag) else draw(ledger))
    response.set_etag(tag)
    return response


def _tag(call: Call, ledger: Ledger, match: str | None) -> str:
    seq, digest = ledger.head.seq, ledger.head.hash
    if match:
        timelines = ledger.own.timeline, ledger.match(match).timeline
        latest = max((line.entries[line.last_seq] for line in timelines if line.entries), key=lambda entry: entry.seq)
        seq, digest = latest.seq, latest.prev + latest.id
    return f"{seq}.{sha256(f'{digest} {call.caller} {code_version()}'.encode()).hexdigest()[:32]}"


@dataclass
class _Snapshot:
    ledger: Ledger
    epoch: str
    taken: float = field(default_factory=time.monotonic)
    pages: dict[tuple[str, str], bytes] = field(default_factory=dict)  # by address and tag


class Crowd:
    """While tables are scoring, the log grows between any two polls, and each would draw its page anew. So polls of the
    public pages share a snapshot that is a moment old. A new round, or any entry of the tournament's own, ends it."""

    def __init__(self) -> None:
        self._snapshots: dict[str, _Snapshot] = {}
        self._gate = Gate(POLLS_IN_LINE)  # also what keeps two threads from changing a snapshot

    def answer(self, call: Call, tournament: str, draw: Draw) -> Response:
        head = call.service.glance(call.caller, tournament).head
        with suppress(TooMany), self._gate.passed():  # a poll that is turned away asks again
            now = time.monotonic()
            self._snapshots = {
                name: kept for name, kept in self._snapshots.items() if now - kept.taken < SNAPSHOT_SECONDS
            }
            snapshot = self._snapshots.get(tournament)
            if not snapshot or (snapshot.epoch, snapshot.ledger.own.timeline.last_seq) != (head.epoch, head.own_seq):
                with call.service.reading(call.caller, tournament) as ledger:
                    snapshot = self._snapshots[tournament] = _Snapshot(ledger.detached(), head.epoch)
            if not snapshot.ledger.head.seq < _seq_shown() <= head.seq:  # a page never goes back in time
                return conditionally(call, snapshot.ledger, None, lambda _: _drawn_once(snapshot, draw))
        return make_response("", 304, {"ETag": request.headers["If-None-Match"]})


def crowd() -> Crowd:
    found: Crowd = current_app.extensions["crowd"]
    return found


def _seq_shown() -> int:
    seq = next(iter(request.if_none_match.as_set(include_weak=True)), "").partition(".")[0]
    return int(seq) if seq.isascii() and seq.isdigit() and len(seq) < 20 else 0


def _drawn_once(snapshot: _Snapshot, draw: Draw) -> bytes:
    key = request.url, g.etag
    page = snapshot.pages.pop(key, None) or make_response(draw(snapshot.ledger)).get_data()
    snapshot.pages[key] = page
    if len(snapshot.pages) > PAGES_KEPT:
        del snapshot.pages[next(iter(snapshot.pages))]
    return page
