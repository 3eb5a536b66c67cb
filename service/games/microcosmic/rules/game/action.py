"""Events that happen at the table."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Metadata, Step
from service.domain.fields import Id, about
from service.domain.series.events import MeetingEvent
from service.games.microcosmic.rules.game.state import Game


class GameAction(MeetingEvent[Game]):
    """Something done in a round: once every army is fielded, and before the end of the game."""

    def apply(self, game: Game, meta: Metadata) -> Step:
        game.refuse_after_the_end()
        game.require_all_fielded()
        round_, step = game.turn, self.play(game)
        game.last_active_round = round_
        return Step(step.rule, f"Round {round_}: {step.text}")

    @abstractmethod
    def play(self, game: Game) -> Step: ...


@dataclass(frozen=True)
class FormationAction(GameAction):
    owner: Annotated[Id, about("Whose formation it is.")]
    formation: Id
