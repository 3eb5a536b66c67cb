"""The built-in scenarios, and a format's. A new built-in one is a file beside this one, and a line here."""

from service.domain.ruleset import Kinds
from service.games.odyssey.rules.formats.document import Format, ScenarioRules
from service.games.odyssey.rules.scenarios.bunkers import Bunkers
from service.games.odyssey.rules.scenarios.capture_the_flag import CaptureTheFlag
from service.games.odyssey.rules.scenarios.defined import Defined, ObjectiveLost, ObjectiveScored
from service.games.odyssey.rules.scenarios.domination import Domination
from service.games.odyssey.rules.scenarios.head_hunter import HeadHunter
from service.games.odyssey.rules.scenarios.king_of_the_hill import KingOfTheHill
from service.games.odyssey.rules.scenarios.overrun import Overrun
from service.games.odyssey.rules.scenarios.point_capture import PointCapture
from service.games.odyssey.rules.scenarios.scenario import Scenario, ScenarioSpec
from service.games.odyssey.rules.scenarios.stand_up_fight import StandUpFight

_BUILT_IN: tuple[type[Scenario], ...] = (
    Bunkers,
    CaptureTheFlag,
    Domination,
    KingOfTheHill,
    StandUpFight,
    Overrun,
    HeadHunter,
    PointCapture,
)
BUILT_IN = {scenario.id: scenario for scenario in _BUILT_IN}
ALIASES = {alias: scenario.id for scenario in _BUILT_IN for alias in scenario.aliases}
ACTIONS: Kinds = (*(action for scenario in _BUILT_IN for action in scenario.actions), ObjectiveScored, ObjectiveLost)


def spec_of(format_: Format, scenario: str) -> ScenarioSpec:
    kind, rules = BUILT_IN.get(scenario, Defined), format_.scenario.get(scenario, ScenarioRules())
    return ScenarioSpec(
        id=scenario,
        title=rules.title or (kind.title if kind.built_in else scenario),
        kind=kind,
        wording=rules.scoring and " ".join(rules.scoring.split()),
        pv_destroyed=rules.pv_destroyed,
        objectives=rules.objectives,
        cap=format_.scoring.objective_points,
        destruction_bonus=format_.scoring.destruction_bonus,
        full_mov=format_.deployment.pv,
    )


def pool_of(format_: Format) -> list[ScenarioSpec]:
    return [spec_of(format_, scenario) for scenario in format_.scenarios]
