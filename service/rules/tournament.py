"""What a tournament of any game knows from its own entries."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import count
from types import MappingProxyType
from typing import Any, Generic, Self, TypeVar

from service.rules.refusals import Refusal
from service.rules.state import Fixture, State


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
