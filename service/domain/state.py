"""What events are folded into."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from service.domain.refusals import Refusal
from service.domain.words import listed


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
    def scores(self) -> Mapping[str, Any]:
        """Each side's score by the logged actions alone."""
