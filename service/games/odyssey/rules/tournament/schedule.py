"""Rounds, and how many there are."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from service.domain.fields import Id, Name, Whole, about
from service.domain.words import counted
from service.games.odyssey.rules.settings import Level, Settings

COMPETITION_ROUNDS = 3
# The smallest field for each length of a tournament-level event: players, Swiss rounds, size of the cut.
TOURNAMENT_LENGTHS = ((33, 5, 8), (19, 5, 0), (9, 4, 0), (0, 3, 0))


TableNumber = Annotated[int, Meta(ge=1, le=9999)]
Slots = tuple[str | None, ...]  # down a bracket


class Stage(StrEnum):
    SWISS = "swiss"
    CUT = "cut"


@dataclass(frozen=True)
class Pairing:
    id: Id
    table: TableNumber
    players: tuple[Id, Id]
    why: Annotated[Name, about("Why these two meet.")]


@dataclass(frozen=True)
class Round:
    number: Whole
    stage: Stage
    scenario: Annotated[str, about("One of the format's `scenarios`.")]
    matches: tuple[Pairing, ...]
    byes: Annotated[tuple[Id, ...], about("In the cut: those who walk over.")]
    bye_reasons: dict[Id, Name]
    slots: Annotated[tuple[Id | None, ...], about("In the cut: who earned each place, down the bracket.")]

    @property
    def players(self) -> list[str]:
        return [*(player for pairing in self.matches for player in pairing.players), *self.byes]

    @property
    def title(self) -> str:
        return bracket_title(len(self.slots)) if self.slots else f"Round {self.number}"

    @property
    def name(self) -> str:
        """Within a sentence: 'round 2', 'the final'."""
        return "the " * bool(self.slots) + self.title.lower()

    @property
    def subject_is(self) -> str:
        """To begin a sentence: 'Round 2 is', 'The semi-finals are'."""
        return f"{self.name.capitalize()} {'are' if self.name.endswith('s') else 'is'}"

    def pairing_of(self, player: str) -> Pairing | None:
        return self._pairings.get(player)

    def without(self, player: str) -> "Round":
        """Their bye goes with them, and their opponent gets one."""
        theirs = self.pairing_of(player)
        byes = self.bye_reasons | dict.fromkeys(theirs.players if theirs else (), "The opponent was removed")
        byes.pop(player, None)
        return replace(
            self,
            matches=tuple(pairing for pairing in self.matches if pairing is not theirs),
            byes=tuple(byes),
            bye_reasons=byes,
            slots=tuple(None if slot == player else slot for slot in self.slots),
        )

    @cached_property
    def _pairings(self) -> dict[str, Pairing]:
        return {player: pairing for pairing in self.matches for player in pairing.players}


@dataclass(frozen=True)
class Plan:
    """How long the tournament is. Casual play has no set number of `swiss_rounds`."""

    swiss_rounds: int | None
    cut_size: int

    def stage_of(self, number: int) -> Stage | None:
        """None after the last round."""
        if self.swiss_rounds is None or number <= self.swiss_rounds:
            return Stage.SWISS
        return Stage.CUT if 2 ** (number - self.swiss_rounds) <= self.cut_size else None

    def rounds_after(self, paired: int) -> list[str]:
        """Such as 'round 5', 'the semi-finals' and 'the final'."""
        if self.swiss_rounds is None:
            return []
        swiss = [f"round {number}" for number in range(1, self.swiss_rounds + 1)]
        cut = [f"the {bracket_title(2**power).lower()}" for power in range(self.cut_size.bit_length() - 1, 0, -1)]
        return [*swiss, *cut][paired:]

    def __str__(self) -> str:
        swiss = counted(self.swiss_rounds, "Swiss round") if self.swiss_rounds else "any number of Swiss rounds"
        return f"{swiss} and a top {self.cut_size}" if self.cut_size > 1 else swiss


def bracket_title(slots: int) -> str:
    return {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}.get(slots, f"Top {slots}")


def plan_for(level: Level, settings: Settings, field_size: int) -> Plan:
    rounds: int | None
    if level is Level.TOURNAMENT:
        rounds, cut = next((rounds, cut) for smallest, rounds, cut in TOURNAMENT_LENGTHS if field_size >= smallest)
    else:
        rounds, cut = COMPETITION_ROUNDS if level is Level.COMPETITION else None, 0
    return Plan(settings.swiss_rounds or rounds, cut if settings.cut_size is None else settings.cut_size)
