"""Companies, with their platoons and independent teams."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from service.domain.labels import labels_for
from service.domain.words import listed
from service.games.battalion.rules.places import LOST, WHEREABOUTS, BattleTable, FlankHalf, PlatoonPlace


class CompanyArm(StrEnum):
    INFANTRY = "infantry"
    MECHANISED = "mechanised"
    TANK = "tank"


COMMAND, SECOND = "command", "second-in-command"  # the ids of the teams that lead a company
COMMAND_TEAMS = {COMMAND: "Company Command", SECOND: "2I/C"}


@dataclass(frozen=True, kw_only=True)
class Company:
    """As it was mustered. What becomes of it is told by its platoons."""

    id: str
    name: str
    label: str  # unlike any other company's
    player: str
    side: str
    arm: CompanyArm
    points: int
    air_support: int
    table: BattleTable | None  # where it starts, unless it is held back
    platoons: tuple[str, ...]
    reserves: tuple[str, ...]
    platoon_names: Mapping[str, str]
    team_names: Mapping[str, str]
    kampfgruppe: str | None  # the platoon that its 2I/C commands

    @cached_property
    def platoon_labels(self) -> Mapping[str, str]:
        return labels_for(self.platoon_names)

    @cached_property
    def team_labels(self) -> Mapping[str, str]:
        return labels_for(self.team_names)

    def name_platoons(self, platoons: Iterable[str]) -> str:
        return listed((self.platoon_labels[each] for each in platoons), most=len(self.platoons))


@dataclass(frozen=True)
class Piece:
    """A platoon or an independent team."""

    id: str
    company: Company
    place: PlatoonPlace
    table: BattleTable | None  # where it is, is bound for, or was lost
    since: int | None = None  # the turn in which it came to its place

    @property
    def key(self) -> tuple[str, str]:
        return self.company.id, self.id

    @property
    def whereabouts(self) -> str:
        return WHEREABOUTS[self.place].format(table=self.table and self.table.label)

    def is_on(self, table: BattleTable) -> bool:
        return self.place is PlatoonPlace.ON_TABLE and self.table is table


@dataclass(frozen=True)
class Platoon(Piece):
    host: str | None = None  # the company that commands it, until its own command catches up
    broke_out_of: BattleTable | None = None
    exit_half: FlankHalf | None = None
    fell_back_from: BattleTable | None = None
    next_check: int = 0  # the first turn in which, breaking out, it may try to enter

    @property
    def label(self) -> str:
        return self.company.platoon_labels[self.id]

    @property
    def title(self) -> str:
        return f"{self.company.label}'s {self.label}" + " platoon" * ("platoon" not in self.label.lower())


@dataclass(frozen=True)
class IndependentTeam(Piece):
    escort: str | None = None  # the platoon that it goes with, until that is on a table

    @property
    def label(self) -> str:
        return self.company.team_labels[self.id]

    @property
    def title(self) -> str:
        return f"{self.company.label}'s {self.label}" + " team" * ("team" not in self.label.lower())

    @property
    def commands(self) -> bool:
        return self.id in COMMAND_TEAMS

    @property
    def leads_kampfgruppe(self) -> bool:
        return self.id == SECOND and self.escort is not None and self.escort == self.company.kampfgruppe

    @property
    def is_loose(self) -> bool:
        """Alive, and tied to no platoon."""
        return self.place not in LOST and not self.escort


@dataclass(frozen=True)
class March:
    """A company on its way to a table."""

    table: BattleTable
    first_turn: int
    last_rolled: int = 0
    arrived: int = 0  # platoons

    def is_due_in(self, turn: int) -> bool:
        return turn >= self.first_turn and turn != self.last_rolled

    def dice_in(self, turn: int) -> int:
        return turn - self.first_turn + 1
