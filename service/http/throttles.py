"""What keeps a crowd, or somebody guessing, from holding up the writers. Each worker process keeps its own counts."""

import math
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial

from cachetools import LRUCache, TTLCache
from flask import current_app, request

from service.commands import invitations, tokens
from service.commands.access import Caller
from service.commands.invitations import NewSignUp, SignedUp
from service.commands.service import Service
from service.domain.refusals import NotSignedIn, TooMany
from service.domain.roles import Role
from service.domain.words import counted

COSTLY_IN_LINE = 8
READS_IN_LINE = 24
BURST_SECONDS = 1
WRONG_TOKENS_A_MINUTE = 30
ADDRESSES_REMEMBERED = 4096
UNGUESSABLE_LENGTH = 24
SIGN_UPS_A_MINUTE = 300  # from one address, which a whole hall may share
REPEATED_SIGN_UPS_A_MINUTE = 20  # of one player
PUBLISHING_SHARE = 0.25  # of the time, for the public to have one tournament's site built
PUBLISHING_CREDIT_SECONDS = 60


class Limiter:
    """One at a time, with a line behind it. Those who find the line full are turned away, so that threads stay free for
    writes. But a burst is waited out: nobody is turned away within `burst_seconds` of the limiter's being idle."""

    def __init__(self, places: int, busy_with: str, burst_seconds: float = 0) -> None:
        self._places, self._busy_with, self._burst_seconds = places, busy_with, burst_seconds
        self._in_line, self._busy_since = 0, 0.0
        self._line, self._turn = threading.Condition(), threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        self._join()
        try:
            with self._turn:
                yield
        finally:
            with self._line:
                self._in_line -= 1
                self._line.notify()

    def _join(self) -> None:
        with self._line:
            if not self._in_line:
                self._busy_since = time.monotonic()
            patience = self._busy_since + self._burst_seconds - time.monotonic()
            if not self._line.wait_for(lambda: self._in_line < self._places, max(patience, 0)):
                raise TooMany("busy", f"The service is busy with {self._busy_with}. Try again in a moment.", 2)
            self._in_line += 1


class Allowance:
    """So many different things a minute for each key, counted from its first."""

    def __init__(self, most: int, refusal: Callable[[], TooMany]) -> None:
        self._most, self._refusal = most, refusal
        self._used: TTLCache[str | None, set[Hashable]] = TTLCache(ADDRESSES_REMEMBERED, ttl=60)
        self._lock = threading.Lock()

    def require(self, key: str | None) -> None:
        with self._lock:
            if len(self._used.get(key, ())) >= self._most:
                raise self._refusal()

    def use(self, key: str | None, thing: Hashable) -> None:
        with self._lock:
            if len(used := self._used.setdefault(key, set())) < self._most:  # assigning would restart the minute
                used.add(thing)


class TimeShare:
    """For work that can take many seconds. Each key may take a share of the time, and is given some in advance."""

    def __init__(self, share: float, credit_seconds: float, refusal: str) -> None:
        self._share, self._credit_seconds, self._refusal = share, credit_seconds, refusal
        self._earned_at: LRUCache[str, float] = LRUCache(ADDRESSES_REMEMBERED)  # when what it took will be its share

    @contextmanager
    def taken(self, key: str) -> Iterator[None]:
        """For one thread at a time."""
        began = time.monotonic()
        earned_at = max(self._earned_at.get(key, began), began)
        if (wait := math.ceil(earned_at - began - self._credit_seconds)) > 0:
            raise TooMany("busy", f"{self._refusal} Try again in {counted(wait, 'second')}.", wait)
        try:
            yield
        finally:
            self._earned_at[key] = earned_at + (time.monotonic() - began) / self._share


class Throttles:
    def __init__(self) -> None:
        self.costly = Limiter(COSTLY_IN_LINE, "other printouts and replays")
        self.reads = Limiter(READS_IN_LINE, "other readers", BURST_SECONDS)
        self.scoring = Limiter(COSTLY_IN_LINE, "other matches to score", BURST_SECONDS)
        self.publishing = TimeShare(
            PUBLISHING_SHARE, PUBLISHING_CREDIT_SECONDS, "This site was built a moment ago, and has changed since."
        )
        self.wrong_tokens = Allowance(WRONG_TOKENS_A_MINUTE + 1, _guessing)
        self.sign_ups = Allowance(SIGN_UPS_A_MINUTE, partial(_flooding, "Too many sign-ups came from this address."))
        self.repeated_sign_ups = Allowance(
            REPEATED_SIGN_UPS_A_MINUTE, partial(_flooding, "This sign-up was sent too often.")
        )


def _guessing() -> TooMany:
    return TooMany("too_many_wrong_tokens", "Too many wrong tokens came from this address. Wait a minute.", 60)


def _flooding(cause: str) -> TooMany:
    return TooMany("too_many_sign_ups", f"{cause} Wait a minute, or ask at the desk.", 60)


def current() -> Throttles:
    throttles: Throttles = current_app.extensions["throttles"]
    return throttles


def in_turn(caller: Caller, tournament: str | None) -> AbstractContextManager[None]:
    """For costly work. Judges never queue, so that the public cannot keep the organiser from printing."""
    return nullcontext() if caller.holds(Role.JUDGE, tournament) else current().costly.turn()


def in_turn_to_read(caller: Caller, tournament: str | None) -> AbstractContextManager[None]:
    """For any other read, which in a large field still takes a while. Only the public queues."""
    is_at_a_table = caller.holds(Role.SCORER, tournament) or caller.holds(Role.PLAYER, tournament)
    return nullcontext() if is_at_a_table else current().reads.turn()


def within_share(caller: Caller, tournament: str) -> AbstractContextManager[None]:
    """For building a site, once it is the caller's turn. Its log can change all day, and printouts wait behind it."""
    return nullcontext() if caller.holds(Role.JUDGE, tournament) else current().publishing.taken(tournament)


def sign_up(service: Service, caller: Caller, tournament: str, new: NewSignUp) -> SignedUp:
    """Only what is stored is counted, and retries apart, so that one phone cannot use up the hall's allowance."""
    throttles, address = current(), request.remote_addr
    throttles.sign_ups.require(address)
    throttles.repeated_sign_ups.require(new.id)
    signed_up = invitations.sign_up(service, caller, tournament, new)
    if signed_up.is_new:
        throttles.sign_ups.use(address, hash(signed_up.token))
    else:
        throttles.repeated_sign_ups.use(new.id, hash(signed_up.token))
    return signed_up


def identify(service: Service, token: str) -> Caller:
    """A whole hall may share one address, so a token too long to guess works even while that address is throttled."""
    wrong, address = current().wrong_tokens, request.remote_addr
    if len(token) < UNGUESSABLE_LENGTH:
        wrong.require(address)
    try:
        return tokens.identify(service, token)
    except NotSignedIn:
        wrong.use(address, hash(token))  # so a page that keeps polling with one revoked token is no guesser
        wrong.require(address)
        raise
