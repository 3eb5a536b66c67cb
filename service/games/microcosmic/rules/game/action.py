"""Events that happen at the table."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Metadata, Step, TableEvent
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.words import listed
from service.games.microcosmic.rules.game.state import Game


class GameAction(TableEvent[Game]):
    """Something done in a round: once every army is fielded, and before the end of the game."""

    def apply(self, game: Game, meta: Metadata) -> Step:
        game.refuse_after_the_end()
        if not game.all_fielded:
            waiting = listed(name for player, name in game.fixture.names.items() if player not in game.armies)
            raise Refusal("not_fielded", f"Play starts once every army is fielded. Waiting for {waiting}.")
        round_, step = game.turn, self.play(game)
        return Step(step.rule, f"Round {round_}: {step.text}")

    @abstractmethod
    def play(self, game: Game) -> Step: ...


@dataclass(frozen=True)
class FormationAction(GameAction):
    owner: Annotated[Id, about("Whose formation it is.")]
    formation: Id
