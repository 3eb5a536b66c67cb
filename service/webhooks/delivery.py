"""Delivering a page of the feed to one hook, in order.

The sender takes a lease before each try, and moves the cursor only after the receiver has accepted. If it crashes
between the two, the lease runs out, and another sends the same notice under the same id.
"""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import groupby
from operator import attrgetter
from random import uniform

from standardwebhooks import Webhook

from service.commands.service import Service
from service.commands.webhook_store import Hook, save_if_held
from service.events.encoding import to_json
from service.http.monitoring import log
from service.projections.feed import Feed
from service.projections.notices import Notice
from service.webhooks.addresses import address_of
from service.webhooks.attempt import TRY_SECONDS, Attempt, Failure

LEASE_SECONDS = TRY_SECONDS + 5
LONGEST_WAIT_SECONDS = 300
JITTER = 0.1
REST_SECONDS = 1  # after entries that told nothing, or each worker would write a cursor at each tick of a busy round
_SOUND = {"failures": 0, "problem": None}


def deliver(service: Service, hook: Hook, page: Feed, is_stopping: Callable[[], bool]) -> None:
    """`page` covers the entry after the hook's cursor. It stops at the first notice that is not accepted."""
    progress: dict[str, object] = {}
    for offset, notice in _undelivered(hook, page):
        progress |= {"cursor_seq": notice.seq - 1, "cursor_offset": offset}
        held = _save(service, hook, progress, keep=True)
        if held is None:
            return
        hook = held
        if hook.paused or is_stopping():
            _save(service, hook, {})
            return
        if failure := _post(hook, notice, offset, service.now()):
            _back_off(service, hook, failure)
            return
        progress |= _SOUND
    retry_at = 0 if progress else in_seconds(service.now(), REST_SECONDS)
    _save(service, hook, _SOUND | {"cursor_seq": page.as_of, "cursor_offset": 0, "retry_at": retry_at})


def wait_after(failures: int, asked_for: int = 0) -> float:
    """In seconds: 1, 2, 4 and so on, or what the receiver asked for if that is more."""
    doubled: int = 2 ** min(failures - 1, 20)
    return min(max(doubled * uniform(1, 1 + JITTER), asked_for), LONGEST_WAIT_SECONDS)


def in_seconds(now: datetime, seconds: float) -> int:
    return int((now + timedelta(seconds=seconds)).timestamp() * 1000)


def _undelivered(hook: Hook, page: Feed) -> Iterator[tuple[int, Notice]]:
    """Each with its place among the notices of its seq."""
    for seq, notices in groupby((each for each in page.notices if each.seq > hook.cursor_seq), attrgetter("seq")):
        yield from list(enumerate(notices))[hook.cursor_offset if seq == hook.cursor_seq + 1 else 0 :]


def _post(hook: Hook, notice: Notice, offset: int, now: datetime) -> Failure | None:
    # With the time, since a log that was restored from a backup goes on to use its later seqs for other entries.
    identity = to_json([hook.tournament_id, hook.id, notice.seq, offset, notice.timestamp])
    message, body = f"msg_{sha256(identity).hexdigest()[:32]}", to_json(notice)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(hook.secret).sign(message, now, body.decode()),
    }
    return Attempt(address_of(hook.url)).post(headers, body)


def _back_off(service: Service, hook: Hook, failure: Failure) -> None:
    failures = hook.failures + 1
    facts = {"tournament": hook.tournament_id, "webhook": hook.id, "failures": failures, "problem": failure.problem}
    log.info("A webhook was not delivered", extra={"facts": facts})
    retry_at = in_seconds(service.now(), wait_after(failures, failure.retry_after))
    pausing = {"paused": True} if failure.is_final else {}
    _save(service, hook, {"failures": failures, "problem": failure.problem, "retry_at": retry_at, **pausing})


def _save(service: Service, hook: Hook, changes: Mapping[str, object], *, keep: bool = False) -> Hook | None:
    """It gives up the lease, unless told to `keep` it for another try."""
    with service.database.writing() as connection:  # which may take a while, so the lease is timed from here
        leased_until = in_seconds(service.now(), LEASE_SECONDS) if keep else 0
        return save_if_held(connection, hook, **changes, leased_until=leased_until)
