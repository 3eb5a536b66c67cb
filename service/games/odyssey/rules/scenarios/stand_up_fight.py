from dataclasses import dataclass
from decimal import Decimal

from service.domain.words import counted, figure, listed
from service.games.odyssey.rules.match.scores import DEPLOYMENT_PV
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.units import Card

THRESHOLDS = (65, 130, 195)


@dataclass
class StandUpFight(Scenario):
    id = "stand_up_fight"
    title = "Stand Up Fight"
    scoring = "1 OP at 65, 130 and 195 PV destroyed, cripples counting half; the fourth is the destruction bonus."

    def pv_destroyed(self, enemy: Side) -> Decimal:
        return enemy.destroyed_pv + enemy.crippled_halves

    def earned(self, side: Side, enemy: Side) -> int:
        destroyed = self.pv_destroyed(enemy)
        return sum(destroyed >= threshold for threshold in THRESHOLDS)

    @classmethod
    def least_mov(cls, points: int) -> int:
        return (0, *THRESHOLDS, DEPLOYMENT_PV)[points]

    def after_loss(self, side: Side, enemy: Side, card: Card, pv_destroyed_before: Decimal) -> str:
        destroyed = self.pv_destroyed(enemy)
        total = f"{figure(pv_destroyed_before)} → {figure(destroyed)} destroyed"
        if passed := [threshold for threshold in THRESHOLDS if pv_destroyed_before < threshold <= destroyed]:
            reaches = "reaching" if destroyed == passed[-1] else "past"
            return f"{total}, {reaches} {listed(passed)}: {counted(self.earned(side, enemy), 'objective point')}."
        ahead = next((threshold for threshold in THRESHOLDS if threshold > destroyed), None)
        return f"{total}, short of {ahead}." if ahead else f"{total}."
