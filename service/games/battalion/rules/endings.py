"""The ways in which a battle ends, and giving one up."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from service.domain.event import Admission, Metadata, Step
from service.domain.fields import Id, about
from service.domain.refusals import NotAllowed
from service.domain.series.events import MeetingEvent
from service.domain.series.state import MeetingDecision
from service.games.battalion.rules.action import require_own_side
from service.games.battalion.rules.state import Battle


class BattleEnding(StrEnum):
    OBJECTIVES = "objectives"
    HELD_OUT = "held_out"
    WITHDRAWAL = "withdrawal"
    TIME = "time"
    CONCESSION = "concession"


def decide(battle: Battle, winner: str, ending: BattleEnding, how: str) -> None:
    when = f"as {battle.role_of(winner)} in turn {battle.turn}" if battle.to_play else "before turn 1"
    battle.decision = MeetingDecision((winner,), ending, f"{when}: {how}")


@dataclass(frozen=True)
class BattleConceded(MeetingEvent[Battle]):
    """A side gives up, at any time. Of its players, only the commander-in-chief may post it."""

    kind = "battle_conceded"
    example = {"side": "red"}

    side: Annotated[Id, about("The side that gives up.")]

    def admit(self, battle: Battle, admission: Admission) -> "BattleConceded":
        require_own_side(battle, admission, self.side, "concede")
        if admission.actor.player not in (None, battle.fixture.commander_of(self.side)):
            name, who = battle.fixture.side_name(self.side), battle.fixture.commander_name(self.side)
            raise NotAllowed("commander_needed", f"Only the commander-in-chief gives up for {name}. Ask {who}.")
        return self

    def apply(self, battle: Battle, meta: Metadata) -> Step:
        name = battle.fixture.side_name(self.side)
        battle.refuse_after_the_end()
        decide(battle, battle.fixture.enemy_of(self.side), BattleEnding.CONCESSION, f"{name} conceded")
        return Step("A side that concedes loses.", f"{name} concedes.")
