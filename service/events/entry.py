"""One entry of a log."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from service.rules.event import Event
from service.rules.roles import Actor


@dataclass(frozen=True, slots=True)
class Submission:
    """An event as a client sends it. Two submissions are equal when the second is a retry of the first."""

    event: Event[Any]
    id: str | None = None
    occurred_at: datetime | None = None
    reason: str | None = None
    before: int | None = None


@dataclass(slots=True)  # never changed, but a frozen dataclass is slower to make, and replay makes many
class Entry:
    seq: int
    id: str
    match: str | None
    actor: Actor
    recorded_at: datetime
    occurred_at: datetime | None
    reason: str | None
    before: int | None
    event: Event[Any]

    def as_submitted(self) -> Submission:
        return Submission(self.event, self.id, self.occurred_at, self.reason, self.before)
