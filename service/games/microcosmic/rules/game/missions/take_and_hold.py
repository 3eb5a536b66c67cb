from dataclasses import dataclass

from service.domain.series.state import MeetingDecision
from service.games.microcosmic.rules.game.missions.to_the_death import ToTheDeath
from service.games.microcosmic.rules.game.troops import Troops


@dataclass
class TakeAndHold(ToTheDeath):
    id = "take_and_hold"
    title = "Take and Hold"
    scoring = (
        "A side that controls every objective at the end of a round wins. Otherwise, after round 4, a side scores the "
        "cost it has destroyed, and half the cost that then stands routed."
    )
    highest_wins = False

    @property
    def markers(self) -> int:
        return len(self.meeting.sides)

    def end_round(self, troops: Troops, round_: int) -> MeetingDecision | None:
        if holders := tuple(side for side, markers in self.held.items() if markers == self.markers):
            return MeetingDecision(
                holders, "objectives", f"for controlling every objective at the end of round {round_}"
            )
        return self.highest(troops) if round_ == 4 else None
