from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

from service.domain.series.state import MeetingDecision
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.troops import Fate, Fielded, Troops

TARGET = 10


@dataclass
class TotalWar(Mission):
    id = "total_war"
    title = "Total War"
    scoring = (
        "1 victory point a formation destroyed, and 1 a marker at each round's end. The round in which a side reaches "
        f"{TARGET} is the last, and the highest score then wins."
    )
    markers = 5

    from_markers: Counter[str] = field(default_factory=Counter)

    def score(self, troops: Troops, side: str) -> Decimal:
        return Decimal(len(troops.taken_by(side, Fate.DESTROYED)) + self.from_markers[side])

    def after_loss(self, troops: Troops, fielded: Fielded) -> str | None:
        if fielded.fate is not Fate.DESTROYED:
            return None
        return f"{self.tally(troops)}{' This round is the last.' * self._is_reached(troops)}"

    def end_round(self, troops: Troops, round_: int) -> MeetingDecision | None:
        self.from_markers.update(self.held)
        return self.highest(troops) if self._is_reached(troops) else None

    def _is_reached(self, troops: Troops) -> bool:
        return any(self.score(troops, side) >= TARGET for side in self.meeting.sides)
