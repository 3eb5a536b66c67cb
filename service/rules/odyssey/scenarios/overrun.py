from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from itertools import product
from typing import Annotated

from msgspec import Meta

from service.rules.event import Step
from service.rules.fields import Id, about
from service.rules.odyssey.match.action import Action, UnitRef, check_listed_once
from service.rules.odyssey.match.results import MAX_OBJECTIVE_POINTS
from service.rules.odyssey.match.side import Side
from service.rules.odyssey.match.state import Match
from service.rules.odyssey.scenarios.scenario import Scenario
from service.rules.odyssey.units import Card


class Zone(StrEnum):
    HOME = "home"
    BATTLE = "battle"


@dataclass(frozen=True)
class UnitInZone(UnitRef):
    side: Annotated[Id, about("The player whose map it is.")]
    zone: Zone


@dataclass(frozen=True)
class ZonesMeasured(Action):
    """Overrun: where the units stand. It holds until the next measurement."""

    kind = "zones_measured"
    example = {"units": [{"owner": "ada", "unit": "pike", "side": "bo", "zone": "battle"}]}

    units: Annotated[tuple[UnitInZone, ...], Meta(max_length=200)]

    def play(self, match: Match) -> Step:
        zones = match.playing(Overrun)
        check_listed_once(match, self.units)
        for position in self.units:
            match.fixture.name_of(position.side)
        zones.positions = self.units
        return Step(zones.scoring, f"The zones are measured. {zones.describe(*match.both_sides())}")


@dataclass
class Overrun(Scenario):
    id = "overrun"
    title = "Overrun"
    scoring = (
        "1 OP a zone held by more PV at any ending, for the loser too; 4 for both battle zones and the enemy's home."
    )
    actions = (ZonesMeasured,)

    positions: tuple[UnitInZone, ...] = ()

    def presence(self, side: Side) -> Counter[tuple[str, Zone]]:
        """A side's PV in each zone. Cripples count in full."""
        pv: Counter[tuple[str, Zone]] = Counter()
        for position in self.positions:
            if position.owner == side.player and side.holds_ground(card := side.cards[position.unit]):
                pv[position.side, position.zone] += card.pv
        return pv

    def earned(self, side: Side, enemy: Side) -> int:
        held = set(self.presence(side) - self.presence(enemy))
        overrun = {(side.player, Zone.BATTLE), (enemy.player, Zone.BATTLE), (enemy.player, Zone.HOME)}
        return MAX_OBJECTIVE_POINTS if held >= overrun else len(held)

    def after_loss(self, side: Side, enemy: Side, card: Card, pv_destroyed_before: Decimal) -> str | None:
        left = [(at.side, at.zone) for at in self.positions if (at.owner, at.unit) == (enemy.player, card.id)]
        if left and not enemy.holds_ground(card):
            return f"it no longer counts in its zone. {self.describe(side, enemy, only=left)}"
        return None

    def describe(self, one: Side, other: Side, only: Collection[tuple[str, Zone]] = ()) -> str:
        ours, theirs = self.presence(one), self.presence(other)
        zones = []
        for side, zone in product((one, other), Zone):
            place = side.player, zone
            mine, yours = ours[place], theirs[place]
            if place in only or (not only and (mine or yours)):
                holder = "Nobody" if mine == yours else (one if mine > yours else other).name
                whose = "their own" if holder == side.name else f"{side.name}'s"
                zones.append(f"{holder} holds {whose} {zone} zone, {max(mine, yours)} PV to {min(mine, yours)}.")
        return " ".join(
            [*zones, f"Objective points: {one.name} {self.points(one, other)}, {other.name} {self.points(other, one)}."]
        )
