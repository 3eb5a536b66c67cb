"""Adding, listing, pausing and deleting a tournament's webhooks."""

from base64 import b64encode
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from secrets import token_bytes, token_hex
from typing import Annotated

from sqlalchemy import Connection, delete, insert, update

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.setting_up import ChosenId
from service.commands.webhook_store import Hook, hooks_of, this_hook, webhooks
from service.domain.fields import Malformed, about, matching
from service.domain.refusals import NotFound, Refusal
from service.domain.roles import Role
from service.events import store
from service.events.store import existing
from service.webhooks.addresses import Unusable, address_of

MOST_WEBHOOKS = 10  # of a tournament
SECRET_BYTES = 32


@dataclass(frozen=True, kw_only=True)
class NewWebhook:
    id: ChosenId = None
    url: Annotated[
        str,
        matching(r"[^\x00-\x20\x7f-\x9f]+", "an address of up to 2,000 characters, with no spaces", 2000),
        about("http or https, and not link-local."),
    ]

    def __post_init__(self) -> None:
        try:
            address_of(self.url)
        except Unusable as fault:
            raise Malformed("url", str(fault)) from None


class WebhookState(StrEnum):
    ACTIVE = "active"
    FAILING = "failing"
    PAUSED = "paused"


@dataclass(frozen=True)
class WebhookView:
    id: str
    url: str
    state: WebhookState
    created_at: datetime
    as_of: Annotated[int, about("Nothing is left to deliver up to the entry with this seq.")]
    failures: Annotated[int, about("Tries in a row that failed.")]
    problem: Annotated[str | None, about("Why the last try failed, or why the service paused it.")]
    retry_at: Annotated[datetime | None, about("While it is failing: when the next try is due.")]


@dataclass(frozen=True)
class AddedWebhook(WebhookView):
    secret: Annotated[str | None, about("Verifies the signatures. Shown this once: null in the answer to a retry.")]


def add(service: Service, caller: Caller, tournament: str, new: NewWebhook) -> AddedWebhook:
    """It gets the notices of every later entry."""
    caller.require(Role.ADMIN, tournament)
    with service.locking(caller, tournament) as connection:
        hooks = hooks_of(connection, tournament)
        if new.id and (known := hooks.get(new.id)):
            if known.url != new.url:
                raise Refusal("id_taken", f"The id '{new.id}' belongs to another webhook. Choose another.")
            return AddedWebhook(**vars(_view(known)), secret=None)
        if len(hooks) >= MOST_WEBHOOKS:
            raise Refusal("too_many_webhooks", f"A tournament has at most {MOST_WEBHOOKS} webhooks. Delete one first.")
        secret = f"whsec_{b64encode(token_bytes(SECRET_BYTES)).decode()}"
        head = existing(store.head(connection, tournament), tournament)
        hook = Hook(tournament, new.id or token_hex(6), new.url, secret, service.now().isoformat(), head.seq)
        connection.execute(insert(webhooks).values(vars(hook)))
    return AddedWebhook(**vars(_view(hook)), secret=secret)


def listed(service: Service, caller: Caller, tournament: str) -> list[WebhookView]:
    caller.require(Role.ADMIN, tournament)
    service.head(tournament)
    with service.database.querying() as connection:
        return [_view(hook) for hook in hooks_of(connection, tournament).values()]


def troubles(service: Service, tournament: str) -> list[tuple[WebhookState, str]]:
    """Of the hooks that are failing, or that the service paused. They give away no address."""
    with service.database.querying() as connection:
        views = map(_view, hooks_of(connection, tournament).values())
    return [(view.state, view.problem) for view in views if view.problem]


def set_paused(service: Service, caller: Caller, tournament: str, hook: str, *, paused: bool) -> WebhookView:
    """A paused hook keeps its place. Resuming sends what it missed, and ends the wait for a retry."""
    caller.require(Role.ADMIN, tournament)
    with service.locking(caller, tournament) as connection:
        afresh = {"paused": paused, "failures": 0, "problem": None, "retry_at": 0}
        connection.execute(update(webhooks).where(this_hook(tournament, hook)).values(afresh))
        return _view(_existing(connection, tournament, hook))


def remove(service: Service, caller: Caller, tournament: str, hook: str) -> None:
    caller.require(Role.ADMIN, tournament)
    with service.locking(caller, tournament) as connection:
        _existing(connection, tournament, hook)
        connection.execute(delete(webhooks).where(this_hook(tournament, hook)))


def _existing(connection: Connection, tournament: str, hook: str) -> Hook:
    if found := hooks_of(connection, tournament).get(hook):
        return found
    raise NotFound("unknown_webhook", "This tournament has no such webhook. It may have been deleted.")


def _view(hook: Hook) -> WebhookView:
    state = WebhookState.PAUSED if hook.paused else WebhookState.FAILING if hook.failures else WebhookState.ACTIVE
    retry_at = datetime.fromtimestamp(hook.retry_at / 1000, UTC) if state is WebhookState.FAILING else None
    created_at = datetime.fromisoformat(hook.created_at)
    return WebhookView(hook.id, hook.url, state, created_at, hook.cursor_seq, hook.failures, hook.problem, retry_at)
