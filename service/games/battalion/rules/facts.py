"""What a receipt says of a battle's sides."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from service.domain.fields import Id
from service.domain.series.facts import MeetingFacts
from service.games.battalion.rules.creating import BattleFixture, BattleSide


@dataclass(frozen=True, kw_only=True)
class BattleFacts(MeetingFacts):
    meeting = BattleFixture

    teams: Annotated[tuple[BattleSide, ...], Meta(min_length=2, max_length=2)]
    commanders: tuple[Id, Id]
