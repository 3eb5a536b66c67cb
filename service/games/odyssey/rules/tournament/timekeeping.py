"""Running the latest round's clock. Times are the service's own, from when it recorded each entry."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.domain.words import counted
from service.games.odyssey.rules.tournament.clock import Clock, Switch
from service.games.odyssey.rules.tournament.state import Tournament

OneTable = Annotated[Id | None, about("Only this match. By default, the whole round.")]


def _clock(tournament: Tournament, match: str | None = None) -> tuple[int, Clock]:
    number = tournament.latest_round.number
    if match and tournament.fixture(match).round != number:
        raise Refusal("round_over", f"That match is not in {tournament.latest_round.name}, the one on the clock.")
    return number, tournament.clocks[number]


def _rule(clock: Clock) -> str:
    return f"The round has {clock.rules}. The clock never ends a match."


def _whose(tournament: Tournament, match: str | None) -> str:
    return f"table {tournament.fixture(match).number}" if match else "the round"


@dataclass(frozen=True)
class ClockStarted(Event[Tournament]):
    """Starts the latest round's clock: set-up, then play, as the format times them. Void it to start again."""

    kind = "clock_started"
    role = Role.JUDGE

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        number, clock = _clock(tournament)
        if clock.started_at:
            raise Refusal("clock_running", "The clock has been started. Void that entry to start again.")
        tournament.clocks[number] = replace(clock, started_at=meta.recorded_at)
        return Step(_rule(clock), f"The clock of {tournament.latest_round.name} starts.")


@dataclass(frozen=True)
class ClockPaused(Event[Tournament]):
    """Stops the clock, for the round or for one table."""

    kind = "clock_paused"
    role = Role.JUDGE

    match: OneTable = None

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        number, clock = _clock(tournament, self.match)
        if clock.started_at is None or clock.is_paused(self.match):
            raise Refusal("clock_stopped", "That clock is not running, so there is nothing to pause.")
        tournament.clocks[number] = clock.switched(Switch(self.match, pauses=True, at=meta.recorded_at))
        return Step(_rule(clock), f"The clock of {_whose(tournament, self.match)} is paused.")


@dataclass(frozen=True)
class ClockResumed(Event[Tournament]):
    """Ends a pause of the round, or of one table."""

    kind = "clock_resumed"
    role = Role.JUDGE

    match: OneTable = None

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        number, clock = _clock(tournament, self.match)
        if not clock.is_paused(self.match):
            raise Refusal(
                "clock_not_paused", "That clock is not paused. Resume the round or the table, as it was paused."
            )
        tournament.clocks[number] = clock.switched(Switch(self.match, pauses=False, at=meta.recorded_at))
        return Step(_rule(clock), f"The clock of {_whose(tournament, self.match)} runs again.")


@dataclass(frozen=True)
class ExtraTimeGranted(Event[Tournament]):
    """Lengthens play at one table."""

    kind = "extra_time_granted"
    example = {"match": "r1-t1", "minutes": 10}
    role = Role.JUDGE

    match: Id
    minutes: Annotated[int, Meta(ge=1, le=240)]

    def apply(self, tournament: Tournament, meta: Metadata) -> Step:
        number, clock = _clock(tournament, self.match)
        tournament.clocks[number] = replace(clock, extra_time=(*clock.extra_time, (self.match, self.minutes)))
        return Step(
            _rule(clock), f"{_whose(tournament, self.match).capitalize()} gets {counted(self.minutes, 'minute')} more."
        )
