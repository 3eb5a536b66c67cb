from collections.abc import Iterator
from dataclasses import dataclass

from service.domain.candidates import Candidate
from service.domain.event import Step
from service.domain.series.candidates import naming_the_winner
from service.domain.series.events import NamesTheWinner
from service.domain.series.state import MeetingDecision
from service.games.microcosmic.rules.game.action import GameAction
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Troops


@dataclass(frozen=True)
class ResultDeclared(NamesTheWinner, GameAction):
    """The core mission: the players say who won."""

    kind = "result_declared"
    example = {"winner": "ada"}

    def play(self, game: Game) -> Step:
        mission = game.playing(Core)
        game.decision = MeetingDecision(self.top(game.fixture), "declaration", "as the players declare")
        return Step(mission.scoring, "The players declare the result.")


@dataclass
class Core(Mission):
    id = "core"
    title = "The core mission"
    scoring = "The core mission is scored at the table, and its result is declared."
    actions = (ResultDeclared,)

    def score(self, troops: Troops, side: str) -> None:
        return None

    def end_round(self, troops: Troops, round_: int) -> None:
        return None

    def candidates(self) -> Iterator[Candidate]:
        yield Candidate(
            "", "Declare the result", ResultDeclared(self.meeting.sides[0]), [naming_the_winner(self.meeting)]
        )
