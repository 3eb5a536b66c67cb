"""Reading the service's own pages as a member of the public would, at one moment of the log."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from flask import Flask, Response, g
from werkzeug.exceptions import HTTPException

from service.commands.access import Caller
from service.commands.service import HeadLookup, Service
from service.domain.refusals import Refusal
from service.events.store import StoredHead
from service.http.throttles import Throttles
from service.presenters.common import provenance
from service.projections.state import TournamentState


def is_published() -> bool:
    """Whether this page is drawn for a static site. Templates ask `"published" in g`."""
    return "published" in g


class Visitor:
    """It has no token and no cookie, whoever publishes. Use it inside the `Service.reading` that gave the state."""

    def __init__(self, app: Flask, state: TournamentState) -> None:
        self._provenance = provenance(state)
        # The same routes and templates, but nothing that waits for other requests or tells where the server is.
        self._app = copy(app)
        self._app.config = copy(app.config)
        self._app.config.update(PUBLIC_URL=None, NETWORK_URLS=list)
        self._app.extensions = app.extensions | {
            "warledger": _FrozenService(app.extensions["warledger"], state),
            "throttles": Throttles(),
        }

    def get(self, path: str, **query: str) -> Response | None:
        """None if the public is refused it. An answer without an ETag, such as a form or the clock, counts as refused:
        it shows something other than the log."""
        with self._app.test_request_context(path, query_string=query):
            g.published = self._provenance
            try:
                response = self._app.make_response(self._app.preprocess_request() or self._app.dispatch_request())
            except (Refusal, HTTPException):
                return None
        with response:
            response.direct_passthrough = False
            response.make_sequence()
        return response if response.status_code == 200 and "ETag" in response.headers else None


class _FrozenService(Service):
    """Every read gets the one state, even of a private tournament: whoever publishes it was let in already."""

    def __init__(self, service: Service, state: TournamentState) -> None:
        super().__init__(service.database, service.rulesets)
        state.standings()  # once, and not in each fork
        self._state = state
        self.now = lambda: state.recorded_at

    @contextmanager
    def reading(self, caller: Caller, tournament: str, as_of: int | None = None) -> Iterator[TournamentState]:
        yield self._state.fork()  # the matches that a page folds are dropped with it

    def look_up_head(self, caller: Caller, tournament: str) -> HeadLookup:
        head, own_seq = self._state.head, self._state.tournament_stream.timeline.last_seq
        return HeadLookup(StoredHead(head.seq, head.hash, own_seq, epoch=""), self._state.ruleset)
