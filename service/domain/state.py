"""What events are folded into."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property
from types import MappingProxyType, NoneType
from typing import Any, Self, TypeVar

from service.domain.refusals import Refusal
from service.domain.words import listed

T = TypeVar("T")


def shallow_copy(original: T) -> T:
    """Of a plain object. `copy.copy` goes through the pickle protocol, which takes several times as long."""
    copy = object.__new__(type(original))
    copy.__dict__ = original.__dict__.copy()
    return copy


class State:
    """What events change. It is mutable, so that a replay is fast. Readers share it, so a writer forks it first."""

    def fork(self) -> Self:
        """A deep copy, but for values that never change, such as text, numbers and frozen dataclasses."""
        fork = object.__new__(type(self))
        fork.__dict__ = {name: _copied(it) if _may_change(it.__class__) else it for name, it in vars(self).items()}
        return fork


def _copied(value: Any) -> Any:
    """`deepcopy` would copy the unchanging values too, which are most of a state."""
    if isinstance(value, (dict, list)):
        copy = value.copy()
        if value and any(map(_may_change, set(map(type, value.values() if isinstance(value, dict) else value)))):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                if _may_change(item.__class__):
                    copy[key] = _copied(item)
        return copy
    if isinstance(value, tuple) and all(_copied(item) is item for item in value if _may_change(item.__class__)):
        return value
    if isinstance(value, set):
        return value.copy()
    return value.fork() if isinstance(value, State) else deepcopy(value)


@cache
def _may_change(kind: type) -> bool:
    """Python's own rule: only what never changes is hashed by its value. A tuple can hold what does."""
    if issubclass(kind, NoneType | type | MappingProxyType):
        return False
    return issubclass(kind, tuple) or kind.__hash__ in (None, object.__hash__)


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

    @property
    def is_closed_to_players(self) -> bool:
        """Whether their own tokens may now only object to its result."""
        return False

    @abstractmethod
    def scores(self) -> Mapping[str, object]:
        """Each side's score by the logged actions alone."""
