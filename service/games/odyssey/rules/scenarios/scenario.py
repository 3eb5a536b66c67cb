"""What a scenario may change about a match."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar

from service.domain.candidates import Candidate
from service.domain.event import AnyEvent
from service.domain.refusals import Refusal
from service.domain.state import State
from service.domain.views import Objective
from service.domain.words import counted
from service.games.odyssey.rules.formats.document import DefinedObjective
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.tie_breakers import TieBreaker
from service.games.odyssey.rules.units import Card


@dataclass(frozen=True, kw_only=True)
class ScenarioSpec:
    """A scenario as one format plays it."""

    id: str
    title: str
    kind: type["Scenario"]
    wording: str | None  # the format's own, for `scoring`
    pv_destroyed: tuple[int, ...]
    objectives: tuple[DefinedObjective, ...]
    cap: int
    destruction_bonus: int
    full_mov: int

    @property
    def scoring(self) -> str:
        """How it scores, short enough for a match slip. The replay cites it as the rule."""
        return self.wording or self.kind.summary(self)

    def begun(self) -> "Scenario":
        """Its objectives, at the start of a match."""
        return self.kind(self)

    def objective(self, name: str) -> DefinedObjective | None:
        return next((each for each in self.objectives if each.id == name), None)

    @property
    def by_slips(self) -> bool:
        """Its objectives are unknown, so the log cannot tell who won."""
        return not (self.kind.built_in or self.objectives or self.pv_destroyed)


@dataclass
class Scenario(State, ABC):
    """The objectives of one match."""

    built_in: ClassVar[bool] = True  # if so, it has an `id` and a `title`
    id: ClassVar[str]
    title: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    rule: ClassVar[str]  # how it scores, if that is the same in every format
    most: ClassVar[int | None] = None  # the objective points that there are to earn, unless they never run out
    ends_by_destruction: ClassVar[bool] = False  # the destruction bonus is meant to be its last point
    actions: ClassVar[Sequence[type[AnyEvent]]] = ()

    spec: ScenarioSpec

    @classmethod
    def summary(cls, spec: ScenarioSpec) -> str:
        return cls.rule

    @classmethod
    def most_points(cls, spec: ScenarioSpec, seat: int) -> int | None:
        """For the table's first or second player, before any destruction bonus."""
        return cls.most

    @property
    def scoring(self) -> str:
        return self.spec.scoring

    @abstractmethod
    def earned(self, side: Side, enemy: Side) -> int:
        """Objective points so far, with what is now held, before the cap and any bonus."""

    def points(self, side: Side, enemy: Side) -> int:
        return min(self.spec.cap, self.earned(side, enemy))

    def tally(self, side: Side, enemy: Side) -> str:
        earned = self.earned(side, enemy)
        if earned > self.spec.cap:
            return f"{side.name} stays at the cap of {counted(self.spec.cap, 'objective point')}."
        return f"{side.name} has {counted(earned, 'objective point')}."

    def least_mov(self, points: int) -> int:
        """The MOV that so many objective points imply. A slip with less is queried."""
        return 0

    def check_deployment(self, side: Side) -> None:
        if side.commanders:
            raise Refusal("no_commanders", f"{self.spec.title} has no commanders. Leave them out of the deployment.")

    def pv_destroyed(self, enemy: Side) -> Decimal:
        return enemy.destroyed_pv

    def after_loss(self, side: Side, enemy: Side, card: Card, pv_destroyed_before: Decimal) -> str | None:
        """What the enemy's loss of `card` means for `side` here, beyond MOV."""
        return None

    def end_phase(self, one: Side, other: Side) -> Callable[[], str] | None:
        """Settles what waits for the End Phase, and returns a function that says what."""
        return None

    def objectives(self, one: Side, other: Side) -> Iterable[Objective]:
        """What the table shows."""
        return ()

    def candidates(self, one: Side, other: Side) -> Iterable[Candidate]:
        """Every one of its `actions` that the table could ever see, so that a page's buttons never move."""
        return ()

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


def held(name: str, holder: Side | None, target: Mapping[str, str | int], otherwise: str = "not held") -> Objective:
    return Objective(name, f"held by {holder.name}" if holder else otherwise, target, holder.player if holder else None)
