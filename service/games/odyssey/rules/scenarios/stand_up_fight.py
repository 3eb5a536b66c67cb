from dataclasses import dataclass

from service.games.odyssey.rules.scenarios.defined import Defined
from service.games.odyssey.rules.scenarios.scenario import ScenarioSpec


@dataclass
class StandUpFight(Defined):
    """The format's thresholds alone. Its point for destroying everything is the destruction bonus."""

    built_in = True
    id = "stand_up_fight"
    title = "Stand Up Fight"
    ends_by_destruction = True

    @classmethod
    def summary(cls, spec: ScenarioSpec) -> str:
        bonus = " Destroying all adds the destruction bonus, once." if spec.destruction_bonus else ""
        return super().summary(spec) + bonus
