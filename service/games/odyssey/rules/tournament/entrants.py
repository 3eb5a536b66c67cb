"""A player, as the tournament knows them."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from service.domain.tournament import Player
from service.games.odyssey.rules.forces.evidence import ArmyList, Evidence
from service.games.odyssey.rules.forces.verdict import Verdict
from service.games.odyssey.rules.units import Card


class PlayerStatus(StrEnum):
    ACTIVE = "active"
    DROPPED = "dropped"
    DISQUALIFIED = "disqualified"


class Bar(StrEnum):
    CUT = "cut"
    PODIUM = "podium"

    @property
    def words(self) -> str:
        return "the cut" if self is Bar.CUT else "the top three"


class Offence(StrEnum):
    SLOW_PLAY_WARNING = "slow_play_warning"
    GAME_LOSS = "game_loss"
    INVALID_LIST = "invalid_list"
    TAMPERING = "tampering"
    MISCONDUCT = "misconduct"


@dataclass(frozen=True)
class Penalty:
    seq: int
    offence: Offence
    match: str | None


@dataclass(frozen=True)
class Force:
    faction: str | None
    era: str | None
    units: tuple[Card, ...]
    verdict: Verdict
    late: bool
    version: int
    seq: int
    submitted_at: datetime
    evidence: Evidence | None

    def army_list(self) -> ArmyList:
        return ArmyList(self.units, self.faction, self.era, self.evidence or Evidence.behind(self.verdict))

    @property
    def total_pv(self) -> int:
        return sum(card.pv for card in self.units)


@dataclass(frozen=True)
class Entrant(Player):
    status: PlayerStatus = PlayerStatus.ACTIVE
    checked_in: bool = False
    forces: tuple[Force, ...] = ()  # every version, oldest first
    reserved_table: int | None = None
    barred_from: tuple[Bar, ...] = ()
    penalties: tuple[Penalty, ...] = ()
    lost_for_slow_play: bool = False

    @property
    def force(self) -> Force | None:
        return self.forces[-1] if self.forces else None

    @property
    def has_tampered(self) -> bool:
        return any(penalty.offence is Offence.TAMPERING for penalty in self.penalties)
