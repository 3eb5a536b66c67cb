"""One entry of a log."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

import msgspec

from service.domain.event import AnyEvent
from service.domain.fields import Id, Reason, Seq
from service.domain.roles import Actor


@dataclass(frozen=True, slots=True)
class Submission:
    """An event as a client sends it. Two submissions are equal when the second is a retry of the first."""

    event: AnyEvent
    id: str | None = None
    occurred_at: datetime | None = None
    reason: str | None = None
    before: int | None = None


Instant = Annotated[datetime, msgspec.Meta(tz=True)]


class Envelope(msgspec.Struct, kw_only=True, gc=False):
    """All that an entry has besides its event."""

    tournament: Id
    seq: int
    id: Id
    match: str | None
    actor: Actor
    recorded_at: Instant
    occurred_at: Instant | None = None
    reason: Reason | None = None
    before: Seq | None = None
    salt: str | None = None  # on a secret, so that hashing guesses cannot find it from the public head
    prev: str


class Entry(Envelope, kw_only=True, gc=False):
    """Never changed once it is stored."""

    event: AnyEvent
    size: int = 0  # the length of its text

    def as_submitted(self) -> Submission:
        return Submission(self.event, self.id, self.occurred_at, self.reason, self.before)
