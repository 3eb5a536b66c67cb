from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from service.domain.candidates import Candidate
from service.domain.event import Step
from service.domain.refusals import Refusal
from service.domain.series.state import MeetingDecision
from service.domain.words import counted
from service.games.microcosmic.rules.game.action import FormationAction
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded, Troops, cost_of


@dataclass(frozen=True)
class FormationExited(FormationAction):
    """Breakthrough: an attacking formation leaves by the defender's edge."""

    kind = "formation_exited"
    example = {"owner": "ada", "formation": "walkers"}

    def play(self, game: Game) -> Step:
        mission, fielded = game.playing(Breakthrough), game.on_the_board(self.owner, self.formation)
        if fielded.side != mission.attacker:
            raise Refusal(
                "not_the_attacker", f"Only the attacker breaks through, and {game.describe(fielded)} defends."
            )
        game.troops.put(fielded, fate=Fate.EXITED, credited_to=None)
        deed = f"{game.describe(fielded)} ({counted(fielded.formation.cost, 'point')}) leaves the board."
        return Step(mission.scoring, f"{deed} {mission.tally(game.troops)}")


@dataclass
class Breakthrough(Mission):
    id = "breakthrough"
    title = "Breakthrough"
    scoring = (
        "After round 4 the attacker wins with at least half their starting points off the board, each formation at its "
        "full cost. Otherwise the defender does."
    )
    measure = "points off the board"
    actions = (FormationExited,)
    has_attacker = True
    has_draws = False
    highest_wins = False

    def score(self, troops: Troops, side: str) -> Decimal:
        return Decimal(cost_of(troops.of_side(side, Fate.EXITED)))

    def tally(self, troops: Troops) -> str:
        through, points = self._progress(troops)
        return f"The attacker has {through} of {points} points off the board."

    def end_round(self, troops: Troops, round_: int) -> MeetingDecision | None:
        if round_ < 4:
            return None
        through, points = self._progress(troops)
        is_enough = 2 * through >= points > 0
        top = tuple(side for side in self.meeting.sides if (side == self.attacker) == is_enough)
        share = "at least" if is_enough else "less than"
        return MeetingDecision(
            top, "breakthrough", f"as the attacker got {through} of {points} points off the board, {share} half"
        )

    def _progress(self, troops: Troops) -> tuple[int, int]:
        attackers = [each for each in troops if each.side == self.attacker]
        return cost_of([each for each in attackers if each.fate is Fate.EXITED]), cost_of(attackers)

    def candidates_for(self, fielded: Fielded, about: str) -> Iterator[Candidate]:
        yield Candidate(about, "Leaves the board", FormationExited(*fielded.key))
