"""Formations losing stands, routing, rallying and being destroyed."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.event import Metadata, Step
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.words import counted, listed
from service.games.microcosmic.rules.game.action import FormationAction
from service.games.microcosmic.rules.game.revised import Revised
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded

By = Annotated[Id | None, about("The side credited. Needed only with more than two sides.")]


@dataclass(frozen=True)
class StandsCounted(Revised, FormationAction):
    """How many stands a formation has left. It may rise, since a rally can bring stands back. Survivors can be counted
    after the game has ended too."""

    kind = "stands_counted"
    example = {"owner": "bo", "formation": "spears", "stands": 5}

    stands: Annotated[int, Meta(ge=1, le=999), about("With none left, post `formation_destroyed` instead.")]

    def apply(self, game: Game, meta: Metadata) -> Step:
        if not (self.revised and game.decision):
            return super().apply(game, meta)
        step = self.play(game)
        return Step(step.rule, f"After the game: {step.text}")

    def play(self, game: Game) -> Step:
        fielded = game.formation(self.owner, self.formation)
        if fielded.fate is not Fate.EXITED:  # what got away may be counted afterwards
            game.on_the_board(self.owner, self.formation)
        check_stands(game.describe(fielded), self.stands, fielded.formation.stands)
        game.troops.put(fielded, stands=self.stands, is_counted=True)
        return Step(
            "Lost stands score nothing. In a campaign they decide experience.",
            f"{game.describe(fielded)} has {self.stands} of {counted(fielded.formation.stands, 'stand')}.",
        )


def check_stands(formation: str, stands: int, full: int) -> None:
    if stands > full:
        raise Refusal("over_strength", f"A formation never exceeds full strength, and {formation} has {full} at most.")


@dataclass(frozen=True)
class FormationRouted(FormationAction):
    """A formation is routed, until it rallies."""

    kind = "formation_routed"
    example = {"owner": "bo", "formation": "spears"}

    by: By = None

    def play(self, game: Game) -> Step:
        fielded = game.on_the_board(self.owner, self.formation)
        if fielded.fate is Fate.ROUTED:
            raise Refusal("already_routed", f"{game.describe(fielded)} is routed already. Record its rally first.")
        return _change(game, fielded, "is routed", fate=Fate.ROUTED, credited_to=_credited(game, fielded, self.by))


@dataclass(frozen=True)
class FormationRallied(FormationAction):
    """A routed formation is steady again."""

    kind = "formation_rallied"
    example = {"owner": "bo", "formation": "spears"}

    def play(self, game: Game) -> Step:
        fielded = game.on_the_board(self.owner, self.formation)
        if fielded.fate is not Fate.ROUTED:
            raise Refusal(
                "not_routed", f"{game.describe(fielded)} is not routed. Record only a rally that ends a rout."
            )
        return _change(game, fielded, "rallies", fate=Fate.STEADY, credited_to=None)


@dataclass(frozen=True)
class FormationDestroyed(FormationAction):
    """A formation loses its last stand, or breaks and flees, which counts the same."""

    kind = "formation_destroyed"
    example = {"owner": "bo", "formation": "spears"}

    by: By = None
    fled: bool = False

    def play(self, game: Game) -> Step:
        fielded = game.on_the_board(self.owner, self.formation)
        deed = "flees, and so is destroyed" if self.fled else "is destroyed"
        return _change(game, fielded, deed, fate=Fate.DESTROYED, credited_to=_credited(game, fielded, self.by))


def _credited(game: Game, victim: Fielded, by: str | None) -> str:
    enemies = game.fixture.others(victim.side)
    if by is None and len(enemies) == 1:
        return enemies[0]
    if by not in enemies:
        names = listed(map(game.fixture.side_name, enemies), "or")
        raise Refusal("credit_needed", f"A loss is credited to one enemy side. Say which: {names}.")
    return by


def _change(game: Game, before: Fielded, deed: str, *, fate: Fate, credited_to: str | None) -> Step:
    now = game.troops.put(
        before, fate=fate, credited_to=credited_to, stands=0 if fate is Fate.DESTROYED else before.stands
    )
    text = f"{game.describe(now)} ({counted(now.formation.cost, 'point')}) {deed}"
    if credited_to and len(game.fixture.sides) > 2:
        text += f", to the credit of {game.fixture.side_name(credited_to)}"
    return Step(game.mission.scoring, " ".join(filter(None, [f"{text}.", game.mission.after_loss(game.troops, now)])))
