"""Events that happen at the table."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Self

from service.domain.event import Admission, Metadata, Payload, Step, unchanged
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


@dataclass(frozen=True)
class Revised:
    """For an event whose rule has changed since 0.1.0. An entry without `revised` is scored as it was then."""

    upcasters: ClassVar[Sequence[Callable[[Payload], Payload]]] = (unchanged,)

    revised: bool = field(default=False, compare=False, kw_only=True)

    @property
    def stored_version(self) -> int:
        return 2 if self.revised else 1

    def admit(self, game: Any, admission: Admission[Any, Any]) -> Self:
        return replace(self, revised=True)
