"""The round clock. It informs: no match ends because of it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from math import ceil
from typing import Annotated

from service.domain.fields import about
from service.games.odyssey.rules.formats.document import ClockRules


class Phase(StrEnum):
    NOT_STARTED = "not_started"
    SET_UP = "set_up"
    PLAY = "play"
    TIME_UP = "time_up"


@dataclass(frozen=True)
class Switch:
    """A pause begins or ends."""

    match: str | None  # None for the whole round
    pauses: bool
    at: datetime


@dataclass(frozen=True)
class Reading:
    """`seconds_left` is of the phase."""

    phase: Phase
    paused: bool
    seconds_left: int
    extra_minutes: int
    play_minutes: Annotated[int, about("The length of play, with the extra minutes.")]


@dataclass(frozen=True)
class Clock:
    rules: ClockRules
    paired_at: datetime
    started_at: datetime | None = None
    switches: tuple[Switch, ...] = ()  # in the order of the log
    extra_time: tuple[tuple[str, int], ...] = ()  # match and minutes

    def switched(self, switch: Switch) -> "Clock":
        return replace(self, switches=(*self.switches, switch))

    def is_paused(self, match: str | None) -> bool:
        return next((switch.pauses for switch in reversed(self.switches) if switch.match == match), False)

    def tables_apart(self) -> set[str]:
        """The matches whose time is not the round's."""
        return {match for match, _ in self.extra_time} | {switch.match for switch in self.switches if switch.match}

    def read(self, now: datetime, match: str | None = None) -> Reading:
        extra = sum(minutes for granted_to, minutes in self.extra_time if granted_to == match)
        minutes = self.rules.play + extra
        set_up, play = timedelta(minutes=self.rules.set_up), timedelta(minutes=minutes)
        if self.started_at is None:
            return Reading(Phase.NOT_STARTED, False, _seconds(set_up), extra, minutes)
        paused, elapsed = self.is_paused(None) or self.is_paused(match), self._elapsed(self.started_at, now, match)
        for phase, ends in ((Phase.SET_UP, set_up), (Phase.PLAY, set_up + play)):
            if elapsed < ends:
                return Reading(phase, paused, _seconds(ends - elapsed), extra, minutes)
        return Reading(Phase.TIME_UP, paused, 0, extra, minutes)

    def _elapsed(self, since: datetime, now: datetime, match: str | None) -> timedelta:
        """Each stretch of running is timed by itself, so the laptop's clock may be set during a pause."""
        elapsed, pauses = timedelta(), 0  # a table's pause may overlap the round's
        for switch in self.switches:
            if switch.match in (None, match):
                if not pauses:
                    elapsed += max(timedelta(), switch.at - since)
                since, pauses = switch.at, pauses + (1 if switch.pauses else -1)
        return elapsed if pauses else elapsed + max(timedelta(), now - since)


def _seconds(span: timedelta) -> int:
    return ceil(span.total_seconds())
