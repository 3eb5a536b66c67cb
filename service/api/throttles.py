"""What keeps a crowd, or somebody guessing, from holding up the writers. Each worker process keeps its own counts."""

import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from flask import current_app, request

from service.commands import tokens
from service.commands.access import Caller
from service.commands.service import Service
from service.rules.refusals import NotSignedIn, TooMany
from service.rules.roles import Role

COSTLY_IN_LINE = 8
POLLS_IN_LINE = 4
WRONG_TOKENS_A_MINUTE = 30
ADDRESSES_REMEMBERED = 4096
UNGUESSABLE_LENGTH = 24


class Gate:
    """One costly read at a time for the public, and a short line behind it. The other threads stay free for writes."""

    def __init__(self, places: int) -> None:
        self._line = threading.Semaphore(places)
        self._turn = threading.Lock()

    @contextmanager
    def passed(self) -> Iterator[None]:
        if not self._line.acquire(blocking=False):
            raise TooMany("busy", "The service is busy with other printouts and replays. Try again in a moment.", 2)
        try:
            with self._turn:
                yield
        finally:
            self._line.release()


class WrongTokens:
    """Counts different ones, so that a page which keeps polling with a revoked token is not taken for a guesser."""

    def __init__(self) -> None:
        self._tried: OrderedDict[str, tuple[float, set[int]]] = OrderedDict()
        self._lock = threading.Lock()

    def too_many_from(self, address: str) -> bool:
        since, tried = self._tried.get(address, (0.0, set()))
        return len(tried) > WRONG_TOKENS_A_MINUTE and time.monotonic() - since < 60

    def note(self, address: str, token: str) -> None:
        with self._lock:
            since, tried = self._tried.pop(address, (0.0, set()))
            if not tried or time.monotonic() - since >= 60:
                since, tried = time.monotonic(), set()
            if len(tried) <= WRONG_TOKENS_A_MINUTE:
                tried.add(hash(token))
            self._tried[address] = since, tried
            if len(self._tried) > ADDRESSES_REMEMBERED:
                self._tried.popitem(last=False)


class Throttles:
    def __init__(self) -> None:
        self.public, self.wrong_tokens = Gate(COSTLY_IN_LINE), WrongTokens()


def in_turn(caller: Caller, tournament: str | None) -> AbstractContextManager[None]:
    """Judges never queue, so that the public cannot keep the organiser from printing."""
    throttles: Throttles = current_app.extensions["throttles"]
    return nullcontext() if caller.holds(Role.JUDGE, tournament) else throttles.public.passed()


def identify(service: Service, token: str) -> Caller:
    """A whole hall may share one address, so a token too long to guess works even while that address is throttled."""
    wrong: WrongTokens = current_app.extensions["throttles"].wrong_tokens
    address = request.remote_addr or ""
    if len(token) >= UNGUESSABLE_LENGTH or not wrong.too_many_from(address):
        try:
            return tokens.identify(service, token)
        except NotSignedIn:
            wrong.note(address, token)
            if not wrong.too_many_from(address):
                raise
    raise TooMany("too_many_wrong_tokens", "Too many wrong tokens came from this address. Wait a minute.", 60)
