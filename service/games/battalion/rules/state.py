"""A battle: its three tables, and where every platoon is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.series.state import MeetingState
from service.domain.words import listed
from service.games.battalion.rules.creating import BattleFixture
from service.games.battalion.rules.forces import (
    FIGHTING,
    LOST,
    MAIN,
    BattleTable,
    Company,
    March,
    Platoon,
    PlatoonPlace,
)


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
class Battle(MeetingState):
    fixture: BattleFixture
    companies: dict[str, Company] = field(default_factory=dict)
    platoons: dict[tuple[str, str], Platoon] = field(default_factory=dict)  # by company and platoon
    # Both follow from the platoons. They are kept, since every action asks, and there may be a thousand platoons.
    present: dict[tuple[str, BattleTable], int] = field(default_factory=dict)  # platoons on a table, by side and table
    commands: dict[str, BattleTable | None] = field(default_factory=dict)  # by company
    commands_moved: bool = False  # since air support was last settled
    muster_closed: bool = False
    defender: str = ""  # a side, once that is settled
    orders: dict[str, tuple[CompanyOrder, ...]] = field(default_factory=dict)  # by side, and secret while sealed
    to_play: str | None = None  # the side whose half of the turn it is, once play has begun
    marches: dict[str, March] = field(default_factory=dict)  # by company
    broken: dict[str, int] = field(default_factory=dict)  # the turn in which each company broke
    air: dict[tuple[BattleTable, str], str] = field(default_factory=dict)  # the company in control, by table and side
    ended_flanks: dict[BattleTable, BattleFlankEnd] = field(default_factory=dict)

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

    def scores(self) -> Mapping[str, BattleScore]:
        return {side: self._score(side) for side in self.fixture.sides}

    def _score(self, side: str) -> BattleScore:
        lost = [platoon.place in LOST for platoon in self.platoons_of_side(side)]
        return BattleScore(len(lost), sum(lost), sum(each.id in self.broken for each in self.companies_of(side)))

    def company(self, company: str) -> Company:
        if company not in self.companies:
            raise Refusal("unknown_company", "That company is not in this battle. Muster it, or choose another.")
        return self.companies[company]

    def platoon(self, company: str, platoon: str) -> Platoon:
        owner = self.company(company)
        if platoon not in owner.platoons:
            choices = listed(map(owner.platoon_name, owner.platoons))
            raise Refusal("unknown_platoon", f"{owner.name} has no such platoon, only {choices}.")
        return self.platoons[company, platoon]

    def companies_of(self, side: str) -> list[Company]:
        return [company for company in self.companies.values() if company.side == side]

    def platoons_of(self, company: Company) -> list[Platoon]:
        return [self.platoons[company.id, platoon] for platoon in company.platoons]

    def platoons_of_side(self, side: str) -> list[Platoon]:
        return [platoon for platoon in self.platoons.values() if platoon.company.side == side]

    def is_present(self, side: str, table: BattleTable) -> bool:
        return self.present.get((side, table), 0) > 0

    def commanded_by(self, company: Company) -> list[Platoon]:
        """Its own platoons, but for those that are breaking out or have joined another company."""
        return [
            each for each in self.platoons_of(company) if not each.host and each.place is not PlatoonPlace.BREAKING_OUT
        ]

    def table_of(self, company: Company) -> BattleTable | None:
        """Where its command is."""
        return None if company.id in self.broken else self.commands[company.id]

    def is_below_half(self, company: Company) -> bool:
        places = [platoon.place for platoon in self.commanded_by(company)]
        return sum(place in LOST for place in places) > sum(place in FIGHTING for place in places)

    def next_turn_of(self, side: str) -> int:
        """The defender plays second, so may still have this one to come."""
        return self.turn if side == self.defender != self.to_play else self.turn + 1

    def enlist(self, company: Company) -> None:
        self.companies[company.id] = company
        deployed = PlatoonPlace.ON_TABLE if company.table else PlatoonPlace.HELD_BACK
        for platoon in company.platoons:
            place = PlatoonPlace.IN_RESERVE if platoon in company.reserves else deployed
            self.platoons[company.id, platoon] = new = Platoon(platoon, company, place, company.table)
            self._count(new, +1)
        self._locate_command(company)

    def amend(self, platoon: Platoon, **changes: Any) -> None:
        key = platoon.company.id, platoon.id
        self._count(self.platoons[key], -1)
        self.platoons[key] = replace(platoon, **changes)
        self._count(self.platoons[key], +1)
        self._locate_command(platoon.company)

    def move(self, platoon: Platoon, place: PlatoonPlace, **changes: Any) -> None:
        self.amend(platoon, place=place, since=self.turn, **changes)

    def _count(self, platoon: Platoon, change: int) -> None:
        if platoon.table and platoon.place is PlatoonPlace.ON_TABLE:
            where = platoon.company.side, platoon.table
            self.present[where] = self.present.get(where, 0) + change

    def _locate_command(self, company: Company) -> None:
        """One that is split between two tables has led the way to the main one."""
        tables = {each.table for each in self.commanded_by(company) if each.place is PlatoonPlace.ON_TABLE}
        table = MAIN if MAIN in tables else next(iter(tables), None)
        self.commands_moved |= table is not self.commands.get(company.id)
        self.commands[company.id] = table
