"""What a receipt says of a game's terms."""

from dataclasses import dataclass
from typing import Any

from service.domain.fields import Id, Whole
from service.domain.series.facts import MeetingFacts
from service.games.microcosmic.rules.climates import Climate
from service.games.microcosmic.rules.game.missions.index import MISSIONS
from service.games.microcosmic.rules.game.state import Terms
from service.games.microcosmic.rules.optional_rules import OptionalRule


@dataclass(frozen=True, kw_only=True)
class GameFacts(MeetingFacts):
    meeting = Terms

    attacker: Id | None
    limits: dict[Id, Whole] | None
    command_points: bool
    climate: Climate | None
    mission_roll: tuple[Whole, ...] = ()
    optional_rules: tuple[OptionalRule, ...] = ()

    def terms(self) -> dict[str, Any]:
        return super().terms() | {"mission": MISSIONS[self.scenario]}
