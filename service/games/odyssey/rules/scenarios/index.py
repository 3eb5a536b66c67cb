"""The eight scenarios. A new one is a file beside this one, and a line here."""

from typing import Annotated

from msgspec import Meta

from service.games.odyssey.rules.scenarios.bunkers import Bunkers
from service.games.odyssey.rules.scenarios.capture_the_flag import CaptureTheFlag
from service.games.odyssey.rules.scenarios.domination import Domination
from service.games.odyssey.rules.scenarios.head_hunter import HeadHunter
from service.games.odyssey.rules.scenarios.king_of_the_hill import KingOfTheHill
from service.games.odyssey.rules.scenarios.overrun import Overrun
from service.games.odyssey.rules.scenarios.point_capture import PointCapture
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.scenarios.stand_up_fight import StandUpFight

SCENARIOS: tuple[type[Scenario], ...] = (
    Bunkers,
    CaptureTheFlag,
    Domination,
    KingOfTheHill,
    StandUpFight,
    Overrun,
    HeadHunter,
    PointCapture,
)
SCENARIO_NAMED = {name: scenario for scenario in SCENARIOS for name in (scenario.id, *scenario.aliases)}

ScenarioId = Annotated[str, Meta(extra_json_schema={"enum": list(SCENARIO_NAMED)})]
