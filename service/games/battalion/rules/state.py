"""A battle: its sides, its turn, and how its three tables stand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from service.domain.fields import Id, about
from service.domain.views import Note
from service.games.battalion.rules.creating import BattleFixture
from service.games.battalion.rules.forces import March
from service.games.battalion.rules.places import LOST, BattleTable, PlatoonEnd
from service.games.battalion.rules.positions import Positions

# The first edition followed no independent teams, broke no company by itself, and made only one kind of note.
FIRST_RULINGS, RULINGS = 1, 2
PLACES_OF_OBJECTIVES = ("forward", "rear", "left", "right")


@dataclass(frozen=True)
class CompanyOrder:
    company: Annotated[Id, about("One that is held back.")]
    table: Annotated[BattleTable, about("The table that it reinforces.")]


@dataclass(frozen=True)
class BattleScore:
    """A tally, which decides nothing: the battle is won on the main table."""

    platoons: int
    platoons_lost: Annotated[int, about("Destroyed or routed.")]
    companies_broken: int


@dataclass(frozen=True)
class BattleFlankEnd:
    turn: int
    why: str


@dataclass
class Battle(Positions):
    fixture: BattleFixture
    rulings: int = RULINGS  # their edition, which closing the muster fixes
    muster_closed: bool = False
    defender: str = ""  # a side, once that is settled
    orders: dict[str, tuple[CompanyOrder, ...]] = field(default_factory=dict)  # by side, and secret while sealed
    to_play: str | None = None  # the side whose half of the turn it is, once play has begun
    mid_turn: bool = False  # that half has seen fighting or movement
    held: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PLACES_OF_OBJECTIVES, 0))  # by the attacker
    marches: dict[str, March] = field(default_factory=dict)  # by company
    weakened: set[str] = field(default_factory=set)  # the companies that have been noted as below half strength
    checks_due: dict[str, Note] = field(default_factory=dict)  # of a commander-in-chief, by the company wiped out
    air: dict[tuple[BattleTable, str], str] = field(default_factory=dict)  # the company in control, by table and side
    ended_flanks: dict[BattleTable, BattleFlankEnd] = field(default_factory=dict)
    reported: dict[tuple[str, str], PlatoonEnd] = field(default_factory=dict)  # on paper, by company and platoon

    @property
    def sealed(self) -> bool:
        return len(self.orders) < len(self.fixture.sides)

    @property
    def begun(self) -> bool:
        return bool(self.companies)

    @property
    def awaits_roll_off(self) -> bool:
        return self.muster_closed and not self.defender

    @property
    def attacker(self) -> str:
        return self.defender and self.fixture.enemy_of(self.defender)

    def role_of(self, side: str) -> str:
        return "defender" if side == self.defender else "attacker"

    def note(self, code: str, detail: str) -> str:
        """Returns it as a sentence for the replay, or nothing under the first rulings."""
        if self.rulings == FIRST_RULINGS:
            return ""
        self.notes.append(Note(code, detail))
        return f" {detail}"

    def scores(self) -> Mapping[str, BattleScore]:
        return {side: self._score(side) for side in self.fixture.sides}

    def _score(self, side: str) -> BattleScore:
        lost = [platoon.place in LOST for platoon in self.platoons_of_side(side)]
        return BattleScore(len(lost), sum(lost), sum(each.id in self.broken for each in self.companies_of(side)))

    def next_turn_of(self, side: str) -> int:
        """The defender plays second, so may still have this one to come."""
        return self.turn if side == self.defender != self.to_play else self.turn + 1
