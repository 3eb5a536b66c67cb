"""The six missions, in the order of the D6 that picks one, and the core mission."""

from collections.abc import Sequence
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

MISSION_ROLL = "In a campaign, a D6 of 1 or 2 gives the core mission. Otherwise one more D6 picks one of the other six."


def rolled_mission(dice: Sequence[int], *, in_campaign: bool) -> str | None:
    """None if there are too few dice, or too many."""
    if in_campaign and dice and dice[0] <= 2:
        return Core.id if len(dice) == 1 else None
    return list(MISSIONS)[dice[-1] - 1] if len(dice) == 1 + in_campaign else None


MissionId = Annotated[str, Meta(extra_json_schema={"enum": list(MISSIONS)})]
