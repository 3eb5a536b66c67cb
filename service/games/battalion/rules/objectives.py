"""The four grounds that have objectives, and how the three tables stand."""

from collections.abc import Iterator
from typing import NamedTuple

from service.domain.views import Objective
from service.domain.words import counted, listed
from service.games.battalion.rules.places import FLANKS, MAIN, BattleTable
from service.games.battalion.rules.state import Battle


class Ground(NamedTuple):
    field: str  # of `battle_turn_started`
    table: BattleTable
    title: str
    objectives: int

    @property
    def where(self) -> str:
        return f"in the {self.title}" if self.table is MAIN else f"on {self.table.label}"


GROUNDS = (
    Ground("forward", MAIN, "Forward zone", 2),
    Ground("rear", MAIN, "Rear Area zone", 2),
    *(Ground(flank.value, flank, f"{flank.capitalize()} flank", 3) for flank in FLANKS),
)


def contested(battle: Battle) -> list[Ground]:
    return [ground for ground in GROUNDS if ground.table not in battle.ended_flanks]


def held_on(battle: Battle, table: BattleTable) -> str:
    """By the attacker, as their turn last started there."""
    return listed(
        f"{battle.held[ground.field]} of {ground.objectives}" + f" {ground.where}" * (table is MAIN)
        for ground in GROUNDS
        if ground.table is table
    )


def holdings(battle: Battle) -> str:
    """All that the attacker holds, on the tables that are still fought over."""
    counts = ((battle.held[ground.field], ground) for ground in contested(battle))
    return listed(f"{counted(held, 'objective')} {ground.where}" for held, ground in counts if held) or "no objective"


def objectives(battle: Battle) -> Iterator[Objective]:
    for table in BattleTable:
        end = battle.ended_flanks.get(table)
        going_on = "decided" if battle.decision else f"the attacker holds {held_on(battle, table)}"
        status = f"ended in turn {end.turn}: {end.why}" if end else going_on
        yield Objective(table.label.capitalize(), status, {"table": table.value}, gone=bool(end or battle.decision))
