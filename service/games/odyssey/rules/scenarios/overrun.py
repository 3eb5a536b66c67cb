from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from itertools import product
from typing import Annotated

from msgspec import Meta

from service.domain.candidates import Candidate, choice_of
from service.domain.event import Explanation, Step
from service.domain.fields import Id, about
from service.domain.views import Objective
from service.domain.words import listed
from service.games.odyssey.rules.match.action import MatchAction, UnitRef, check_listed_once
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.scenario import Scenario, ScenarioSpec, held
from service.games.odyssey.rules.units import Card

OVERRUN = 4  # objective points, in any format


class Zone(StrEnum):
    HOME = "home"
    BATTLE = "battle"


Place = tuple[str, Zone]  # on whose map, and which zone


@dataclass(frozen=True)
class UnitInZone(UnitRef):
    side: Annotated[Id, about("The player whose map it is.")]
    zone: Zone


@dataclass(frozen=True)
class ZonesMeasured(MatchAction):
    """Overrun: where the units stand. It holds until the next measurement."""

    kind = "zones_measured"
    example = {"units": [{"owner": "ada", "unit": "pike", "side": "bo", "zone": "battle"}]}

    units: Annotated[tuple[UnitInZone, ...], Meta(max_length=200)]

    def play(self, match: Match) -> Explanation:
        zones = match.playing(Overrun)
        check_listed_once(match, self.units)
        for position in self.units:
            match.fixture.name_of(position.side)
        zones.positions = self.units
        return lambda: Step(
            zones.scoring, f"The zones are measured: {self._who(match)}. {zones.describe(*match.both_sides())}"
        )

    def _who(self, match: Match) -> str:
        by_place: dict[str, list[str]] = {}
        for at in self.units:
            by_place.setdefault(f"{match.fixture.names[at.side]}'s {at.zone} zone", []).append(at.describe(match))
        each = (f"{listed(units, most=len(units))} in {place}" for place, units in by_place.items())
        return "; ".join(each) or "no unit is in any"


@dataclass
class Overrun(Scenario):
    id = "overrun"
    title = "Overrun"
    most = OVERRUN
    actions = (ZonesMeasured,)

    positions: tuple[UnitInZone, ...] = ()

    @classmethod
    def summary(cls, spec: ScenarioSpec) -> str:
        overrun = f"{min(OVERRUN, spec.cap)} for both battle zones and the enemy's home"
        return f"1 OP a zone held by more PV at any ending, for the loser too; {overrun}."

    def presence(self, side: Side) -> dict[Place, int]:
        """A side's PV in each zone where it has any. Cripples count in full."""
        pv: dict[Place, int] = {}
        for position in self.positions:
            if position.owner == side.player and side.holds_ground(card := side.cards[position.unit]):
                place = position.side, position.zone
                pv[place] = pv.get(place, 0) + card.pv
        return pv

    def earned(self, side: Side, enemy: Side) -> int:
        theirs = self.presence(enemy)
        held = {place for place, pv in self.presence(side).items() if pv > theirs.get(place, 0)}
        overrun = {(side.player, Zone.BATTLE), (enemy.player, Zone.BATTLE), (enemy.player, Zone.HOME)}
        return OVERRUN if held >= overrun else len(held)

    def after_loss(self, side: Side, enemy: Side, card: Card, pv_destroyed_before: Decimal) -> str | None:
        left = [(at.side, at.zone) for at in self.positions if (at.owner, at.unit) == (enemy.player, card.id)]
        if left and not enemy.holds_ground(card):
            return f"it no longer counts in its zone. {self.describe(side, enemy, only=left)}"
        return None

    def describe(self, one: Side, other: Side, only: Collection[Place] = ()) -> str:
        ours, theirs = self.presence(one), self.presence(other)
        zones = []
        for side, zone in product((one, other), Zone):
            place = side.player, zone
            mine, yours = ours.get(place, 0), theirs.get(place, 0)
            if place in only or (not only and (mine or yours)):
                holder = "Nobody" if mine == yours else (one if mine > yours else other).name
                whose = "their own" if holder == side.name else f"{side.name}'s"
                zones.append(f"{holder} holds {whose} {zone} zone, {max(mine, yours)} PV to {min(mine, yours)}.")
        return " ".join(
            [*zones, f"Objective points: {one.name} {self.points(one, other)}, {other.name} {self.points(other, one)}."]
        )

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        ours, theirs = self.presence(one), self.presence(other)
        for side, zone in product((one, other), Zone):
            lead = ours.get((side.player, zone), 0) - theirs.get((side.player, zone), 0)
            holder = one if lead > 0 else other if lead else None
            yield held(f"{side.name}'s {zone} zone", holder, {"side": side.player, "zone": zone.value})

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        places = (
            (UnitInZone(side.player, card.id, home.player, zone), f"{side.describe(card)} in {home.name}'s {zone} zone")
            for side in (one, other)
            for card, home, zone in product(side.cards.values(), (one, other), Zone)
            if card.on_board
        )
        ask = choice_of("units", "Where each unit stands, one place a unit", places)
        yield Candidate("The zones", "Record where they stand", ZonesMeasured(self.positions), [ask])
