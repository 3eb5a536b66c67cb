"""What a tournament of any game knows from its own entries."""

from abc import ABC, abstractmethod
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, cast

from service.domain.fields import Whole, about
from service.domain.labels import free_numbers, labels_for, spelled
from service.domain.occasion import Occasion
from service.domain.refusals import Refusal
from service.domain.state import Fixture, State
from service.domain.words import counted, spoken

SIGN_UP_PLACES = 256


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    registered_as: str
    label: str  # the name as printed, which no other player has
    club: str | None = None
    registered_club: str | None = None
    signed_up: bool = False  # by themselves, with an invitation


@dataclass(frozen=True)
class Revision:
    """One finalizing. Reading the standings `as_of` its seq shows it again."""

    revision: int
    seq: int
    finalized_at: datetime


@dataclass(frozen=True)
class GivenAward:
    seq: Annotated[int, about("Of its entry. Void that to take it back.")]
    title: str
    player: str


@dataclass(frozen=True)
class FinalRow:
    rank: Whole | None
    player: str
    figures: dict[str, str]  # as exact text, such as 137.5 or 8/15

    def __str__(self) -> str:
        figures = ", ".join(f"{spoken(name)} {value}" for name, value in self.figures.items())
        return f"'{self.player}' ranked {self.rank} ({figures})"


# Code that serves every game only reads the fixtures and the players, or changes them through the methods below.
F_co = TypeVar("F_co", bound=Fixture, covariant=True)
P_co = TypeVar("P_co", bound=Player, covariant=True)


@dataclass
class BaseTournament(State, ABC, Generic[F_co, P_co]):
    instead_of_removing: ClassVar[str]  # the advice for a player who has played
    player_type: ClassVar[type[Player]] = Player  # a game that keeps more of a player names its own

    name: str = ""
    players: dict[str, P_co] = field(default_factory=dict)
    removed: dict[str, P_co] = field(default_factory=dict)  # their ids are never used again
    labelled: dict[str, str] = field(default_factory=dict)  # each label's player, by its spelling
    # Read-only and replaced whole, so that one identity check tells whether an event touched any match.
    fixtures: Mapping[str, F_co] = field(default_factory=lambda: MappingProxyType({}))
    final: bool = False
    revisions: list[Revision] = field(default_factory=list)
    final_rows: tuple[FinalRow, ...] = ()
    final_champions: tuple[str, ...] = ()  # if finalizing is what made them so
    awards: tuple[GivenAward, ...] = ()

    @property
    @abstractmethod
    def private(self) -> bool:
        """Whether reading anything takes a token."""

    @abstractmethod
    def reseat(self) -> None:
        """Brings the fixtures up to date with the players' labels."""

    @abstractmethod
    def is_current(self, match: str) -> bool:
        """Whether scorers may still write to a match."""

    @abstractmethod
    def unseat(self, gone: Player) -> list[str]:
        """Takes a player out of their matches, or refuses. Returns what that does, in sentences."""

    @property
    def everyone(self) -> Mapping[str, P_co]:
        """The players, and then those who were removed."""
        return ChainMap(self.removed, self.players)

    @property
    def has_begun(self) -> bool:
        return any(not fixture.withdrawn for fixture in self.fixtures.values())

    @property
    def occasion(self) -> Occasion:
        return Occasion()

    @property
    def max_players(self) -> int:
        """It bounds only those who sign themselves up."""
        return SIGN_UP_PLACES

    def require_room_to_sign_up(self) -> None:
        if self.final:
            raise Refusal("sign_up_closed", f"Sign-up is closed, as {self.name} is over.")
        if self.has_begun:
            raise Refusal("sign_up_closed", "Sign-up is closed, as play has begun. Ask the organiser to add you.")
        if len(self.players) >= self.max_players:
            raise Refusal(
                "tournament_full",
                f"{self.name} is full, with {counted(len(self.players), 'player')}. Ask the organiser for a place.",
            )

    def unplayed(self) -> list[str]:
        """What is planned and not yet paired, such as 'round 3' and 'the final'."""
        return []

    def check_change_from(self, before: Self, is_played: Callable[[str], bool]) -> None:
        """Refuses what no entry may bring about, whether directly or by voiding another."""
        if lost := [fixture for match, fixture in before.fixtures.items() if match not in self.fixtures]:
            raise Refusal(
                "paired_since",
                f"That would undo {lost[0].title.lower()}, {lost[0].billing}, which was set up since. "
                "Register or remove the player afresh instead.",
            )
        for player in self.removed.keys() - before.removed.keys():
            before._require_unplayed(player, is_played)

    def _require_unplayed(self, player: str, is_played: Callable[[str], bool]) -> None:
        for fixture in self.fixtures_of(player):
            if is_played(fixture.id):
                raise Refusal(
                    "has_played",
                    f"{fixture.title} has entries, so {self.players[player].label} cannot be removed. "
                    f"{self.instead_of_removing}",
                )

    def player(self, player: str) -> P_co:
        if gone := self.removed.get(player):
            raise Refusal("unknown_player", f"{gone.label} was removed. Void that entry to bring them back.")
        if player not in self.players:
            raise Refusal("unknown_player", f"No player has the id '{player}'. Register them, or check the id.")
        return self.players[player]

    def update(self, player: str, **changes: Any) -> None:
        self.players[player] = replace(self.players[player], **changes)

    def enter(self, player: str, name: str, club: str | None) -> None:
        holder = self.labelled.get(spelled(name))
        label = f"{name} ({next(free_numbers(name, self.labelled))})" if holder else name
        newcomer = self.player_type(player, name, registered_as=name, label=label, club=club, registered_club=club)
        self.players[player] = cast(P_co, newcomer)
        self.labelled[spelled(label)] = player
        if holder and spelled(self.players[holder].name) != spelled(name):  # somebody is really called 'Dave (2)'
            self.relabel()

    def remove(self, player: str) -> list[str]:
        effects = self.unseat(self.players[player])
        effects += [f"Their award “{each.title}” goes with them." for each in self.awards if each.player == player]
        self.awards = tuple(each for each in self.awards if each.player != player)
        self.removed[player] = self.players.pop(player)
        self.relabel()
        return effects

    def relabel(self) -> None:
        labels = labels_for({player: entrant.name for player, entrant in self.players.items()})
        self.labelled = {spelled(label): player for player, label in labels.items()}
        for player, label in labels.items():
            if label != self.players[player].label:
                self.update(player, label=label)
        self.reseat()

    def display_names(self) -> dict[str, str]:
        """Each player's label."""
        return {player: entrant.label for player, entrant in self.players.items()}

    def fixtures_of(self, player: str) -> list[F_co]:
        """Those that stand."""
        return [fixture for fixture in self.fixtures.values() if player in fixture.names and not fixture.withdrawn]

    def fixture(self, match: str) -> F_co:
        if match not in self.fixtures:
            raise Refusal("unknown_match", f"There is no match '{match}'. Choose one of this tournament's.")
        if self.fixtures[match].withdrawn:
            raise Refusal("unknown_match", f"{self.fixtures[match].title} was withdrawn. Choose a match that stands.")
        return self.fixtures[match]

    def set_fixtures(self, fixtures: Iterable[F_co]) -> None:
        self.fixtures = MappingProxyType({**self.fixtures, **{fixture.id: fixture for fixture in fixtures}})

    def withdraw(self, matches: Iterable[str]) -> None:
        self.set_fixtures(replace(self.fixtures[match], withdrawn=True) for match in matches)


AnyTournament = BaseTournament[Fixture, Player]
