"""What a scenario may change about a match."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import ClassVar

from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.state import State
from service.domain.words import counted
from service.games.odyssey.rules.match.scores import MAX_OBJECTIVE_POINTS
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.tie_breakers import TieBreaker
from service.games.odyssey.rules.units import Card


class Scenario(State, ABC):
    """The objectives of one match."""

    id: ClassVar[str]
    title: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    # How it scores, short enough for a match slip. The replay cites it as the rule.
    scoring: ClassVar[str]
    actions: ClassVar[Sequence[type[AnyEvent]]] = ()

    @abstractmethod
    def earned(self, side: Side, enemy: Side) -> int:
        """Objective points so far, with what is now held, before the cap and any bonus."""

    def points(self, side: Side, enemy: Side) -> int:
        return min(MAX_OBJECTIVE_POINTS, self.earned(side, enemy))

    def tally(self, side: Side, enemy: Side) -> str:
        earned = self.earned(side, enemy)
        if earned > MAX_OBJECTIVE_POINTS:
            return f"{side.name} stays at the cap of {MAX_OBJECTIVE_POINTS} objective points."
        return f"{side.name} has {counted(earned, 'objective point')}."

    @classmethod
    def least_mov(cls, points: int) -> int:
        """The MOV that so many objective points imply. A slip with less is queried."""
        return 0

    def check_deployment(self, side: Side) -> None:
        if side.commanders:
            raise Refusal("no_commanders", f"{self.title} has no commanders. Leave them out of the deployment.")

    def pv_destroyed(self, enemy: Side) -> Decimal:
        return enemy.destroyed_pv

    def after_loss(self, side: Side, enemy: Side, card: Card, pv_destroyed_before: Decimal) -> str | None:
        """What the enemy's loss of `card` means for `side` here, beyond MOV."""
        return None

    def end_phase(self, one: Side, other: Side) -> Callable[[], str] | None:
        """Settles what waits for the End Phase, and returns a function that says what."""
        return None

    def tie_breakers(self) -> Sequence[TieBreaker]:
        """Tried before the general ones."""
        return ()

    def deciders(self) -> Sequence[TieBreaker]:
        """All that can decide a match, in order. MOV is not among them."""
        return (
            TieBreaker("objective_points", "objective points", self.points),
            *self.tie_breakers(),
            TieBreaker("pv_destroyed", "PV destroyed", lambda _, enemy: self.pv_destroyed(enemy)),
            TieBreaker("deployed_pv", "deployed PV", lambda side, _: side.deployed_pv, higher_wins=False),
            TieBreaker("force_pv", "force PV", lambda side, _: side.force_pv, higher_wins=False),
        )
