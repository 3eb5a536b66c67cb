"""Committing the companies that were held back: in secret for turn 1, and openly after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Admission, Metadata, Step
from service.domain.fields import Id, Malformed, about
from service.domain.refusals import Refusal
from service.domain.series.events import MeetingEvent
from service.domain.words import listed
from service.games.battalion.rules.action import (
    CompanyAction,
    require_defender,
    require_own_side,
    require_own_turn,
)
from service.games.battalion.rules.forces import Company, March
from service.games.battalion.rules.muster import MOST_COMPANIES
from service.games.battalion.rules.places import BattleTable, PlatoonPlace
from service.games.battalion.rules.state import Battle, CompanyOrder

ORDERS_RULE = "Reinforcements for turn 1 are ordered in secret, and shown once both sides have given their orders."


@dataclass(frozen=True)
class BattleOrdersGiven(MeetingEvent[Battle]):
    """A commander-in-chief's orders for turn 1, which may be none. Neither side's are shown until both are stored."""

    kind = "battle_orders_given"
    example = {"side": "red", "orders": [{"company": "elm", "table": "left"}]}
    is_secret = True

    side: Annotated[Id, about("Whose orders they are.")]
    orders: Annotated[
        tuple[CompanyOrder, ...], Meta(max_length=MOST_COMPANIES), about("The companies that reinforce in turn 1.")
    ] = ()

    def __post_init__(self) -> None:
        if len({order.company for order in self.orders}) < len(self.orders):
            raise Malformed("orders", "A company is listed twice. Send each to one table.")

    def admit(self, battle: Battle, admission: Admission) -> "BattleOrdersGiven":
        """The companies are checked only here. Were a correction to make the fold refuse them, `ignored` would tell
        everyone which company was named."""
        require_own_side(battle, admission, self.side, "give orders")
        name = battle.fixture.side_name(self.side)
        for order in self.orders:
            if not _is_at_disposal(company := battle.company(order.company), self.side):
                raise Refusal(
                    "not_held_back",
                    f"Orders are for a side's own held-back companies, and {company.label} is not one that {name} "
                    "held back. Leave it out.",
                )
        return self

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        name = battle.fixture.side_name(self.side)
        require_defender(battle)
        if self.side in battle.orders:
            raise Refusal(
                "orders_given",
                f"A side gives orders once, and those of {name} are in. Whoever gave them can take them back while "
                "they are sealed, and a judge can replace them.",
            )
        battle.refuse_after_the_end()
        battle.orders[self.side] = self.orders
        if battle.sealed:
            return Step(ORDERS_RULE, f"The orders of {name} are in, and sealed.")
        opened = (f"{whose}: {orders_in_words(battle, side)}." for side, whose in battle.fixture.side_names.items())
        return Step(ORDERS_RULE, f"The orders of {name} are in, and both are opened. {' '.join(opened)}")


@dataclass(frozen=True)
class CompanyCommitted(CompanyAction):
    """From turn 2, a commander-in-chief sends a held-back company to a table. It rolls its first die in this turn."""

    kind = "company_committed"
    example = {"company": "elm", "table": "main"}

    table: Annotated[BattleTable, about("The table that it reinforces.")]

    def admit(self, battle: Battle, admission: Admission) -> "CompanyCommitted":
        if company := battle.companies.get(self.company):
            require_own_side(battle, admission, company.side, "commit a company")
        return self

    def play(self, battle: Battle) -> Step:
        company = battle.company(self.company)
        if company.table or company.id in battle.marches:
            raise Refusal(
                "not_held_back",
                f"Only a held-back company can be committed, and {company.label} has its table. Choose another.",
            )
        if battle.turn == 1:
            raise Refusal("orders_only", "In turn 1 a company reinforces only by sealed orders. Commit it in turn 2.")
        require_own_turn(battle, company, "A company is committed")
        if end := battle.ended_flanks.get(self.table):
            raise Refusal("flank_ended", f"The fight on {self.table.label} ended in turn {end.turn}. Choose another.")
        rule = "From turn 2, a commander-in-chief may commit held-back companies at the start of the side's turn."
        late = f"{company.label} was committed in the middle of turn {battle.turn}, and not at its start."
        note = battle.note("late_commitment", late) if battle.mid_turn else ""
        return Step(rule, commit(battle, company, self.table) + note)


def commit(battle: Battle, company: Company, table: BattleTable) -> str:
    battle.marches[company.id] = March(table, battle.turn)
    for platoon in battle.platoons_of(company):
        battle.move(platoon, PlatoonPlace.REINFORCING, table=table)
    for team in battle.teams_of(company):
        battle.move_team(team, PlatoonPlace.REINFORCING, table, team.escort)
    return f"{company.label} sets out for {table.label}."


def standing_orders(battle: Battle, side: str) -> Iterator[tuple[Company, BattleTable]]:
    """An order lapses if a correction has since removed its company, or deployed it."""
    for order in battle.orders[side]:
        if (company := battle.companies.get(order.company)) and _is_at_disposal(company, side):
            yield company, order.table


def orders_in_words(battle: Battle, side: str) -> str:
    moves = [f"{company.label} to {table.label}" for company, table in standing_orders(battle, side)]
    return listed(moves, most=MOST_COMPANIES) or "no reinforcements"


def _is_at_disposal(company: Company, side: str) -> bool:
    return company.side == side and company.table is None
