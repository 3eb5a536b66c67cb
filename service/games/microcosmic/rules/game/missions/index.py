"""The six missions, in the order of the D6 that picks one, and the core mission."""

from typing import Annotated

from msgspec import Meta

from service.games.microcosmic.rules.game.missions.breakthrough import Breakthrough
from service.games.microcosmic.rules.game.missions.core import Core
from service.games.microcosmic.rules.game.missions.escalating_engagement import EscalatingEngagement
from service.games.microcosmic.rules.game.missions.mission import Mission
from service.games.microcosmic.rules.game.missions.snatch_and_grab import SnatchAndGrab
from service.games.microcosmic.rules.game.missions.take_and_hold import TakeAndHold
from service.games.microcosmic.rules.game.missions.to_the_death import ToTheDeath
from service.games.microcosmic.rules.game.missions.total_war import TotalWar

MISSIONS: dict[str, type[Mission]] = {
    mission.id: mission
    for mission in (EscalatingEngagement, ToTheDeath, Breakthrough, TakeAndHold, TotalWar, SnatchAndGrab, Core)
}

MissionId = Annotated[str, Meta(extra_json_schema={"enum": list(MISSIONS)})]
