from dataclasses import dataclass

from service.games.odyssey.rules.scenarios.defined import Defined
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec


@dataclass
class StandUpFight(Defined):
    """The format's thresholds alone. Its point for destroying everything is the destruction bonus."""

    built_in = True
    id = "stand_up_fight"
    title = "Stand Up Fight"

    @classmethod
    def summary(cls, spec: ScenarioSpec) -> str:
        return super().summary(spec) + " Destroying all gives only the destruction bonus." * bool(
            spec.destruction_bonus
        )

    @classmethod
    def most_points(cls, spec: ScenarioSpec) -> int:
        return (super().most_points(spec) or 0) + spec.destruction_bonus
