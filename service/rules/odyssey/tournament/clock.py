"""The round clock. It informs: no match ends because of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from math import ceil

SET_UP = timedelta(minutes=10)
PLAY = timedelta(minutes=80)


class Phase(StrEnum):
    NOT_STARTED = "not_started"
    SET_UP = "set_up"
    PLAY = "play"
    TIME_UP = "time_up"


@dataclass(frozen=True)
class Pause:
    match: str | None  # None pauses the whole round
    since: datetime
    until: datetime | None = None


@dataclass(frozen=True)
class Reading:
    """`seconds_left` is of the phase."""

    phase: Phase
    paused: bool
    seconds_left: int
    extra_minutes: int


@dataclass(frozen=True)
class Clock:
    started_at: datetime | None = None
    pauses: tuple[Pause, ...] = ()  # in the order they began
    extra_time: tuple[tuple[str, int], ...] = ()  # match and minutes

    def open_pause(self, match: str | None) -> Pause | None:
        return next((pause for pause in self.pauses if pause.match == match and pause.until is None), None)

    def tables_apart(self) -> set[str]:
        """The matches whose time is not the round's."""
        return {match for match, _ in self.extra_time} | {pause.match for pause in self.pauses if pause.match}

    def read(self, now: datetime, match: str | None = None) -> Reading:
        extra = sum(minutes for granted_to, minutes in self.extra_time if granted_to == match)
        if self.started_at is None:
            return Reading(Phase.NOT_STARTED, False, _seconds(SET_UP), extra)
        pauses = [pause for pause in self.pauses if pause.match in (None, match)]
        paused = any(pause.until is None for pause in pauses)
        elapsed, running_since = timedelta(), self.started_at
        for pause in pauses:  # a table's pause may overlap the round's
            elapsed += max(timedelta(), pause.since - running_since)
            running_since = max(running_since, pause.until or now)
        elapsed += max(timedelta(), now - running_since)

        for phase, ends in ((Phase.SET_UP, SET_UP), (Phase.PLAY, SET_UP + PLAY + timedelta(minutes=extra))):
            if elapsed < ends:
                return Reading(phase, paused, _seconds(ends - elapsed), extra)
        return Reading(Phase.TIME_UP, paused, 0, extra)


def _seconds(span: timedelta) -> int:
    return ceil(span.total_seconds())
