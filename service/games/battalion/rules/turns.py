"""The one turn counter of all three tables, and the ways in which it ends the battle."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Step
from service.domain.fields import about
from service.domain.refusals import Refusal
from service.games.battalion.rules.action import BattleAction, require_orders
from service.games.battalion.rules.endings import BattleEnding, decide
from service.games.battalion.rules.flanks import end_flank
from service.games.battalion.rules.objectives import contested, holdings
from service.games.battalion.rules.orders import commit, standing_orders
from service.games.battalion.rules.places import FLANKS, MAIN
from service.games.battalion.rules.state import Battle

FIRST_TURN_TO_HOLD_OUT = 9
OBJECTIVES_TO_TAKE_A_FLANK = 2
TURN_RULE = "A turn starts together on all three tables. The attacker plays first, and then the defender."

InZone = Annotated[int, Meta(ge=0, le=2)]
OnFlank = Annotated[int, Meta(ge=0, le=3)]


@dataclass(frozen=True)
class BattleTurnStarted(BattleAction):
    """The attacker starts a turn on all three tables, holding these objectives. The first one is turn 1."""

    kind = "battle_turn_started"
    example = {"forward": 1, "left": 2}

    forward: Annotated[InZone, about("Objectives that the attacker holds in the main table's Forward zone.")] = 0
    rear: Annotated[InZone, about("Objectives that the attacker holds in the main table's Rear Area zone.")] = 0
    left: Annotated[OnFlank, about("Objectives that the attacker holds on the left flank.")] = 0
    right: Annotated[OnFlank, about("Objectives that the attacker holds on the right flank.")] = 0

    def require_readiness(self, battle: Battle) -> None:
        require_orders(battle)

    def play(self, battle: Battle) -> Step:
        if battle.to_play == battle.attacker:
            raise Refusal("out_of_turn", f"{TURN_RULE} Start the defender's half of turn {battle.turn}.")
        if battle.to_play is None and (self.forward or self.rear or self.left or self.right):
            raise Refusal(
                "nobody_has_moved",
                "The objectives lie on the defender's ground, so none is held as turn 1 starts. Leave them out.",
            )
        if (self.forward or self.rear) and not battle.is_present(battle.attacker, MAIN):
            raise Refusal(
                "objective_unmanned",
                "It takes troops to hold an objective, and the attacker has no platoon on the main table. "
                "Leave out the main table's objectives, or correct the log.",
            )
        news = self._advance(battle)
        holding = f", holding {holdings(battle)}" if battle.turn > 1 else ""
        opening = f"{battle.fixture.side_name(battle.attacker)} to play{holding}."
        if self.forward and self.rear:
            decide(battle, battle.attacker, BattleEnding.OBJECTIVES, "an objective is held in each zone")
            rule = "The attacker wins by starting a turn with an objective in each zone of the main table."
            return Step(rule, opening)
        for flank, held in zip(FLANKS, (self.left, self.right), strict=True):
            if held >= OBJECTIVES_TO_TAKE_A_FLANK and flank not in battle.ended_flanks:
                news.append(end_flank(battle, flank, f"the attacker held {held} of its 3 objectives"))
        return Step(TURN_RULE, " ".join([opening, *news]))

    def _advance(self, battle: Battle) -> list[str]:
        is_first = battle.to_play is None
        battle.to_play, battle.mid_turn = battle.attacker, False
        battle.held |= {ground.field: getattr(self, ground.field) for ground in contested(battle)}
        if is_first:
            return [commit(battle, *order) for side in battle.fixture.sides for order in standing_orders(battle, side)]
        battle.turn += 1
        return []


@dataclass(frozen=True)
class BattleTurnHandedOver(BattleAction):
    """The defender starts their half of the turn, on all three tables."""

    kind = "battle_turn_handed_over"
    example = {"zones_clear": False}

    zones_clear: Annotated[
        bool, about("No attacking team is in the main table's Forward or Rear Area zone. It counts from turn 9.")
    ] = False

    def play(self, battle: Battle) -> Step:
        if battle.to_play == battle.defender:
            raise Refusal("out_of_turn", f"{TURN_RULE} Start the attacker's half of turn {battle.turn + 1}.")
        battle.to_play, battle.mid_turn = battle.defender, False
        opening = f"{battle.fixture.side_name(battle.defender)} to play"
        are_clear = self.zones_clear or not battle.is_present(battle.attacker, MAIN)
        if are_clear and battle.turn >= FIRST_TURN_TO_HOLD_OUT:
            decide(battle, battle.defender, BattleEnding.HELD_OUT, "no attacker is in either zone")
            rule = "From turn 9, the defender wins by starting a turn with no attacker in either zone."
            return Step(rule, f"{opening}, with no attacker in the Forward or Rear Area zone.")
        return Step(TURN_RULE, f"{opening}.")


@dataclass(frozen=True)
class BattleTimeCalled(BattleAction):
    """Play stops with the main table undecided, so the defender wins."""

    kind = "battle_time_called"
    example = {}

    def play(self, battle: Battle) -> Step:
        decide(battle, battle.defender, BattleEnding.TIME, "time was called before the attack got through")
        return Step("An attacker who has not won when time is called has lost.", "Time is called.")
