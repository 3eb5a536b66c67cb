from dataclasses import dataclass
from decimal import Decimal

from service.domain.series.state import MeetingDecision
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.troops import Fielded, Troops


@dataclass
class ToTheDeath(Mission):
    id = "to_the_death"
    title = "To The Death"
    scoring = "After round 3, a side scores the cost it has destroyed, and half the cost that then stands routed."

    def score(self, troops: Troops, side: str) -> Decimal:
        return troops.damage_done_by(side)

    def after_loss(self, troops: Troops, fielded: Fielded) -> str | None:
        return self.tally(troops)

    def end_round(self, troops: Troops, round_: int) -> MeetingDecision | None:
        return self.highest(troops) if round_ == 3 else None
