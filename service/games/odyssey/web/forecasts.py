"""Whether an objective's button can be pressed: now, and after taps that still wait on a phone.

A phone with no connection cannot ask the rules, and holds none. So each tap that it might make is tried here first.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from service.commands.actions import fixed_part
from service.domain.candidates import Candidate
from service.domain.refusals import refusal_of
from service.games.odyssey.rules.match.action import MatchAction
from service.games.odyssey.rules.match.candidates import in_a_turn
from service.games.odyssey.rules.match.endings import TurnEnded
from service.games.odyssey.rules.match.state import Match

END_TURN = Candidate("", "", TurnEnded())
Tap = Mapping[str, object]


@dataclass(frozen=True)
class ObjectiveForecast:
    now: bool
    opened_by: Sequence[Tap]
    closed_by: Sequence[Tap]


class Forecaster:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._own = list(match.scenario.candidates(*match.both_sides()))

    def of(self, button: Candidate) -> ObjectiveForecast:
        now = _does_something(self._match, button)
        openers = [] if now else [(tap, then) for tap, then in self._one_tap_on if _does_something(then, button)]
        opened_by, closed_by = [tap for tap, _ in openers], []
        for tap, then in self._closers(button, openers[0][1] if openers else self._match):
            closed_by.append(tap)
            if END_TURN not in opened_by and _does_something(_after(then, END_TURN), button):
                opened_by.append(END_TURN)
        return ObjectiveForecast(now, list(map(fixed_part, opened_by)), list(map(fixed_part, closed_by)))

    @cached_property
    def _one_tap_on(self) -> list[tuple[Candidate, Match]]:
        return [(tap, then) for tap in in_a_turn(self._match) if (then := _after(self._match, tap))]

    def _closers(self, button: Candidate, while_open: Match) -> Iterator[tuple[Candidate, Match]]:
        """Only the same objective can close it, for either player."""
        for tap in self._own:
            is_alike = {**vars(tap.event), "player": None} == {**vars(button.event), "player": None}
            if is_alike and (then := _after(while_open, tap)) and not _does_something(then, button):
                yield tap, then


def _does_something(match: Match | None, button: Candidate) -> bool:
    """The rules let a tool say again who holds an objective, but that is no use as a button."""
    then = _after(match, button)
    return match is not None and then is not None and then.scenario != match.scenario


def _after(match: Match | None, candidate: Candidate) -> Match | None:
    """None if the rules refuse it."""
    if match is None or match.ending or not isinstance(candidate.event, MatchAction):
        return None
    then = match.fork()
    return None if refusal_of(candidate.event.play, then) else then
