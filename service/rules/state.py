"""What events are folded into."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from itertools import count
from types import MappingProxyType
from typing import Any, Generic, Self, TypeVar

from service.rules.refusals import Refusal
from service.rules.words import listed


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
            raise Refusal(
                "not_at_table", f"'{player}' does not play in this match. Use {listed(map(repr, self.names), 'or')}."
            )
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


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    registered_as: str


@dataclass(frozen=True)
class Revision:
    """One finalizing. Reading the standings `as_of` its seq shows it again."""

    revision: int
    seq: int
    finalized_at: datetime


F = TypeVar("F", bound=Fixture)
P = TypeVar("P", bound=Player)


@dataclass
class TournamentState(State, ABC, Generic[F, P]):
    name: str = ""
    players: dict[str, P] = field(default_factory=dict)
    # Read-only and replaced whole, so that one identity check tells whether an event touched any match.
    fixtures: Mapping[str, F] = field(default_factory=lambda: MappingProxyType({}))
    final: bool = False
    revisions: list[Revision] = field(default_factory=list)
    final_rows: tuple[Any, ...] = ()

    @property
    @abstractmethod
    def private(self) -> bool:
        """Whether reading anything takes a token."""

    @abstractmethod
    def newcomer(self, player: str, name: str) -> P: ...

    @abstractmethod
    def reseat(self) -> None:
        """Brings the fixtures up to date with the players' names."""

    @abstractmethod
    def is_current(self, match: str) -> bool:
        """Whether scorers may still write to a match."""

    def check_change_from(self, before: Self) -> None:
        """Refuses what no entry may bring about, whether directly or by voiding another."""

    def player(self, player: str) -> P:
        if player not in self.players:
            raise Refusal("unknown_player", f"No player has the id '{player}'. Register them, or check the id.")
        return self.players[player]

    def update(self, player: str, **changes: Any) -> None:
        self.players[player] = replace(self.players[player], **changes)

    def display_names(self) -> dict[str, str]:
        """The second Dave to register is 'Dave (2)'."""
        taken = {entrant.name for entrant in self.players.values()}
        numbers: dict[str, Iterator[int]] = {}
        names = {}
        for player, entrant in self.players.items():
            name = entrant.name
            if name in numbers:
                name = next(numbered for n in numbers[name] if (numbered := f"{entrant.name} ({n})") not in taken)
            numbers.setdefault(entrant.name, count(2))
            names[player] = name
        return names

    def fixture(self, match: str) -> F:
        if match not in self.fixtures or self.fixtures[match].withdrawn:
            raise Refusal(
                "unknown_match", f"No match '{match}' stands. The tournament's matches are listed at /matches."
            )
        return self.fixtures[match]

    def set_fixtures(self, fixtures: Iterable[F]) -> None:
        self.fixtures = MappingProxyType({**self.fixtures, **{fixture.id: fixture for fixture in fixtures}})

    def withdraw(self, matches: Iterable[str]) -> None:
        self.set_fixtures(replace(self.fixtures[match], withdrawn=True) for match in matches)


AnyTournament = TournamentState[Any, Any]
