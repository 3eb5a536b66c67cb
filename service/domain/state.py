"""What events are folded into."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

from service.domain.refusals import Refusal
from service.domain.words import listed


class State:
    """What events change. It is mutable, so that a replay is fast. Readers share it, so a writer forks it first.

    Its `dict`, `list`, `set` and `State` values may be nested in each other. Any other value must never change.
    """

    def fork(self) -> Self:
        """A copy that shares nothing changeable with this one, however deeply that is nested."""
        fork = object.__new__(type(self))
        fork.__dict__ = _copied(vars(self))
        return fork


def _copied(value: Any) -> Any:
    if isinstance(value, State):
        return value.fork()
    copy = value.copy()
    if any(map(_is_changeable, set(map(type, value.values() if isinstance(value, dict) else value)))):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if _is_changeable(item.__class__):
                copy[key] = _copied(item)
    return copy


@cache
def _is_changeable(kind: type) -> bool:
    return issubclass(kind, State | dict | list | set)


@dataclass(frozen=True, kw_only=True)
class Fixture(ABC):
    """All that a match needs from its tournament. When it changes, the match is folded again."""

    id: str
    names: Mapping[str, str]  # by player id, in seating order
    withdrawn: bool = False

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(self.names)

    def name_of(self, player: str) -> str:
        if player not in self.names:
            between = listed(self.names.values())
            raise Refusal("not_at_table", f"That player is not in this match, which is between {between}.")
        return self.names[player]

    @property
    @abstractmethod
    def title(self) -> str:
        """Such as 'Round 2, table 3'."""

    @property
    @abstractmethod
    def scenario_title(self) -> str: ...

    @property
    def signatories(self) -> tuple[str, ...]:
        """The name of each side."""
        return tuple(self.names.values())

    @property
    def billing(self) -> str:
        return " against ".join(self.signatories)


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
    def scores(self) -> Mapping[str, object]:
        """Each side's score by the logged actions alone."""
