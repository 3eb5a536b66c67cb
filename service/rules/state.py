"""What events are folded into."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self


class State:
    """Mutable, because replay must be fast; forked before each change, because readers share it.

    An attribute is an immutable value, another `State`, or a flat `dict`, `list` or `set` of immutable values.
    """

    def fork(self) -> Self:
        twin = object.__new__(type(self))
        members = twin.__dict__ = vars(self).copy()
        for name, value in members.items():
            if isinstance(value, _CHANGEABLE):
                members[name] = value.fork() if isinstance(value, State) else value.copy()
        return twin


_CHANGEABLE = (dict, list, set, State)


@dataclass(frozen=True, kw_only=True)
class Fixture:
    """All that a match needs from its tournament. When it changes, the match is folded again."""

    id: str
    withdrawn: bool = False


class MatchState(State, ABC):
    fixture: Fixture
    turn: int

    @property
    @abstractmethod
    def sealed(self) -> bool:
        """Whether the players are still making choices that they must not see of each other."""

    @property
    @abstractmethod
    def in_play(self) -> bool:
        """Whether the match is still the table's business, rather than a judge's."""

    @abstractmethod
    def scores(self) -> Mapping[str, Any]:
        """Each side's score by the logged actions alone."""


@dataclass
class TournamentState(State, ABC):
    name: str = ""
    final: bool = False
    # Read-only and replaced whole, so that one identity check tells whether an event touched any match.
    fixtures: Mapping[str, Fixture] = field(default_factory=dict)

    @property
    @abstractmethod
    def private(self) -> bool:
        """Whether reading anything takes a token."""

    @abstractmethod
    def is_current(self, match: str) -> bool:
        """Whether scorers may still write to a match."""

    @abstractmethod
    def check_change_from(self, before: Self) -> None:
        """Refuses what no entry may bring about, whether directly or by voiding another."""
