"""A tournament as its own entries have left it. Its matches are folded apart from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from types import MappingProxyType
from typing import Any

from service.rules.odyssey.match.state import Table
from service.rules.odyssey.scenarios.catalogue import SCENARIO_NAMED
from service.rules.odyssey.settings import Level, Settings
from service.rules.odyssey.tournament.schedule import Pairing, Plan, Round, plan_for
from service.rules.odyssey.units import Card
from service.rules.refusals import Refusal
from service.rules.state import TournamentState


class PlayerStatus(StrEnum):
    ACTIVE = "active"
    DROPPED = "dropped"


@dataclass(frozen=True)
class Force:
    faction: str | None
    era: str | None
    units: tuple[Card, ...]
    submitted_at: datetime = field(compare=False)

    @property
    def total_pv(self) -> int:
        return sum(card.pv for card in self.units)


@dataclass(frozen=True)
class Entrant:
    id: str
    name: str
    registered_as: str
    status: PlayerStatus = PlayerStatus.ACTIVE
    force: Force | None = None


@dataclass
class Tournament(TournamentState):
    fixtures: Mapping[str, Table] = field(default_factory=lambda: MappingProxyType({}))
    level: Level = Level.COMPETITION
    settings: Settings = field(default_factory=Settings)
    players: dict[str, Entrant] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    field_size: int = 0  # when round 1 was paired

    @property
    def private(self) -> bool:
        return self.settings.private

    @property
    def plan(self) -> Plan:
        return plan_for(self.level, self.settings, self.field_size if self.rounds else len(self.active_players()))

    def is_current(self, match: str) -> bool:
        return self.fixtures[match].round == len(self.rounds)

    def player(self, player: str) -> Entrant:
        if player not in self.players:
            raise Refusal("unknown_player", f"No player has the id '{player}'. Register them, or check the id.")
        return self.players[player]

    def is_active(self, player: str) -> bool:
        return self.players[player].status is PlayerStatus.ACTIVE

    def active_players(self) -> list[str]:
        return [player for player in self.players if self.is_active(player)]

    def update(self, entrant: Entrant, **changes: Any) -> None:
        self.players[entrant.id] = replace(entrant, **changes)

    def seat(self, round_: Round, pairings: Iterable[Pairing]) -> None:
        self._set_tables(
            Table(
                id=pairing.id,
                round=round_.number,
                number=pairing.table,
                scenario=SCENARIO_NAMED[round_.scenario],
                names={player: self.players[player].name for player in pairing.players},
                level=self.level,
                half_pv=self.settings.half_pv,
            )
            for pairing in pairings
        )

    def _set_tables(self, tables: Iterable[Table]) -> None:
        self.fixtures = MappingProxyType({**self.fixtures, **{table.id: table for table in tables}})
