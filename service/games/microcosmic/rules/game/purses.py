"""The books of a game's command points."""

from dataclasses import dataclass, field
from enum import StrEnum

from service.domain.state import State
from service.domain.words import spoken
from service.games.microcosmic.rules.armies import Army


class Ploy(StrEnum):
    COMMAND_INTERVENTION = "command_intervention"
    FORCED_MARCH = "forced_march"
    TAKE_COVER = "take_cover"
    RETAIN_THE_INITIATIVE = "retain_the_initiative"
    SPOTTER_DRONES = "spotter_drones"
    CALL_TO_ARMS = "call_to_arms"
    SIGNAL_JAMMER = "signal_jammer"
    UNTO_DEATH_AND_BEYOND = "unto_death_and_beyond"
    CALL_FOR_BOMBARDMENT = "call_for_bombardment"
    WAAAAAAR = "waaaaaar"
    MISDIRECTION = "misdirection"
    SWARMING = "swarming"
    REPAIR_DRONES = "repair_drones"

    @property
    def label(self) -> str:
        return spoken(self).title()


ARMY_PLOYS = {
    Ploy.UNTO_DEATH_AND_BEYOND: Army.LEGION,
    Ploy.CALL_FOR_BOMBARDMENT: Army.CONSCRIPTED,
    Ploy.WAAAAAAR: Army.MARAUDERS,
    Ploy.MISDIRECTION: Army.GRACILE,
    Ploy.SWARMING: Army.SINGULARITY,
    Ploy.REPAIR_DRONES: Army.MECHA,
}
COSTS = {
    Ploy.COMMAND_INTERVENTION: 1,
    Ploy.FORCED_MARCH: 1,
    Ploy.TAKE_COVER: 2,
    Ploy.RETAIN_THE_INITIATIVE: 2,
    Ploy.SPOTTER_DRONES: 2,
    Ploy.CALL_TO_ARMS: 2,
    Ploy.SIGNAL_JAMMER: 3,
    **dict.fromkeys(ARMY_PLOYS, 3),
}


@dataclass(frozen=True)
class PloyUse:
    round: int
    activation: int
    player: str
    ploy: Ploy
    cancels: str | None  # the player whose ploy a Signal Jammer stopped


@dataclass
class Purses(State):
    opening: dict[str, int] = field(default_factory=dict)
    rolls: list[int] = field(default_factory=list)  # by round
    uses: list[PloyUse] = field(default_factory=list)

    def balance(self, player: str) -> int:
        spent = sum(COSTS[use.ploy] for use in self.uses if use.player == player)
        return self.opening.get(player, 0) + sum(self.rolls) - spent

    def during(self, round_: int, activation: int) -> list[PloyUse]:
        return [use for use in self.uses if (use.round, use.activation) == (round_, activation)]

    def is_cancelled(self, use: PloyUse) -> bool:
        """A jammer that is itself jammed stops nothing."""
        jammers = (other for other in self.during(use.round, use.activation) if other.cancels == use.player)
        return any(not self.is_cancelled(jammer) for jammer in jammers)
