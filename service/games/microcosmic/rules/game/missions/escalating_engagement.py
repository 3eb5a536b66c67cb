from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from service.domain.candidates import Candidate
from service.domain.event import Step
from service.domain.refusals import Refusal
from service.domain.series.state import MeetingDecision
from service.games.microcosmic.rules.game.action import FormationAction
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded, Troops

ARRIVALS = {1: 1, 2: 3}  # by round
ARRIVAL_RULE = "A player brings on at most 1 formation in round 1, 3 in round 2, and any that are left from round 3."


@dataclass(frozen=True)
class FormationArrived(FormationAction):
    """Escalating Engagement: a formation comes on from reserve."""

    kind = "formation_arrived"
    example = {"owner": "ada", "formation": "walkers"}

    def play(self, game: Game) -> Step:
        mission, fielded = game.playing(EscalatingEngagement), game.formation(self.owner, self.formation)
        if fielded.fate is not Fate.IN_RESERVE:
            raise Refusal(
                "not_in_reserve", f"Only a formation in reserve arrives, and {game.describe(fielded)} is not."
            )
        if mission.arrived[self.owner] == ARRIVALS.get(game.turn):
            raise Refusal("too_many_arrivals", f"{ARRIVAL_RULE} End round {game.turn} first.")
        mission.arrived[self.owner] += 1
        game.troops.put(fielded, fate=Fate.STEADY)
        return Step(ARRIVAL_RULE, f"{game.describe(fielded)} arrives.")


@dataclass
class EscalatingEngagement(Mission):
    id = "escalating_engagement"
    title = "Escalating Engagement"
    scoring = "Most of the five markers after round 3 wins. If level, a round 4 decides, or the game is drawn."
    measure = "markers"
    markers = most_in_all = 5
    actions = (FormationArrived,)
    has_reserves = True

    arrived: Counter[str] = field(default_factory=Counter)  # this round, by player

    def counts_markers_after(self, round_: int) -> bool:
        return round_ >= 3

    def check_reserves(self, name: str, held_back: int, points: int) -> None:
        if 2 * held_back < points:
            raise Refusal(
                "reserves_too_small",
                f"In {self.title} at least half the points start in reserve, and {name} holds back {held_back} of "
                f"{points}. Put more formations in reserve.",
            )

    def score(self, troops: Troops, side: str) -> Decimal:
        return Decimal(self.held.get(side, 0))

    def end_round(self, troops: Troops, round_: int) -> MeetingDecision | None:
        self.arrived = Counter()
        return self.highest_after_three_rounds_or_four(troops, round_)

    def candidates_for(self, fielded: Fielded, about: str) -> Iterator[Candidate]:
        yield Candidate(about, "Arrives", FormationArrived(*fielded.key))
