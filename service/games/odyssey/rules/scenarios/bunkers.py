from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from service.domain.candidates import Ask, Candidate
from service.domain.event import Explanation, Step
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.views import Objective
from service.games.odyssey.rules.match.action import MatchAction, Player
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.match.tie_breakers import TieBreaker
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.units import INFANTRY

BUNKERS = (1, 2, 3)
ARMOR = 20
DAMAGE_PER_POINT = 15

Bunker = Annotated[int, Meta(ge=1, le=len(BUNKERS)), about("Which of the enemy's bunkers.")]


@dataclass(frozen=True)
class BunkerHit(MatchAction):
    """Bunkers: damage to an enemy bunker. Damage past its armour is lost."""

    kind = "bunker_hit"
    example = {"player": "ada", "bunker": 2, "damage": 5}

    player: Player
    bunker: Bunker
    damage: Annotated[int, Meta(ge=1, le=999)]

    def play(self, match: Match) -> Explanation:
        bunkers = match.playing(Bunkers)
        side, enemy = match.facing(self.player)
        deed = f"{side.name} hits {enemy.name}'s bunker {self.bunker} for {self.damage}"
        return bunkers.strike(side, enemy, self.bunker, self.damage, deed)


@dataclass(frozen=True)
class BunkerDemolished(MatchAction):
    """Bunkers: infantry or battle armour blow up an enemy bunker, which credits the armour it had left."""

    kind = "bunker_demolished"
    example = {"player": "ada", "bunker": 1, "unit": "sappers"}

    player: Player
    bunker: Bunker
    unit: Annotated[Id, about("The player's infantry or battle armour. It may have died since it went in.")]

    def play(self, match: Match) -> Explanation:
        bunkers = match.playing(Bunkers)
        side, enemy = match.facing(self.player)
        card = side.card(self.unit)
        if card.type not in INFANTRY:
            raise Refusal(
                "not_infantry",
                f"Only infantry and battle armour demolish bunkers, and {side.describe(card)} is neither.",
            )
        deed = f"{side.describe(card)} demolishes {enemy.name}'s bunker {self.bunker}"
        return bunkers.strike(side, enemy, self.bunker, bunkers.armor_left(side, self.bunker), deed)


@dataclass
class Bunkers(Scenario):
    id = "bunkers"
    title = "Bunkers"
    rule = "1 OP for every 15 damage to the enemy's three bunkers of 20 armour, pooled; overkill is lost."
    most = len(BUNKERS) * ARMOR // DAMAGE_PER_POINT
    actions = (BunkerHit, BunkerDemolished)

    dealt: dict[tuple[str, int], int] = field(default_factory=dict)  # by attacker and bunker

    def armor_left(self, attacker: Side, bunker: int) -> int:
        return ARMOR - self.dealt.get((attacker.player, bunker), 0)

    def damage_by(self, attacker: Side) -> int:
        return sum([damage for (player, _), damage in self.dealt.items() if player == attacker.player])

    def destroyed_by(self, attacker: Side) -> int:
        return sum(self.armor_left(attacker, bunker) == 0 for bunker in BUNKERS)

    def earned(self, side: Side, enemy: Side) -> int:
        return self.damage_by(side) // DAMAGE_PER_POINT

    def strike(self, side: Side, enemy: Side, bunker: int, damage: int, deed: str) -> Explanation:
        armor = self.armor_left(side, bunker)
        if armor == 0:
            raise Refusal("bunker_down", f"{enemy.name}'s bunker {bunker} is down already, and takes no more damage.")
        counts = min(damage, armor)
        self.dealt[side.player, bunker] = ARMOR - armor + counts

        def words() -> Step:
            left = f"{armor - counts} armour left" if counts < armor else "it falls"
            lost = f", {damage - counts} overkill lost" if damage > counts else ""
            total = f"{self.damage_by(side) - counts} → {self.damage_by(side)} damage in all"
            return Step(self.scoring, f"{deed} ({left}{lost}): {total}. {self.tally(side, enemy)}")

        return words

    def tie_breakers(self) -> Sequence[TieBreaker]:
        return (
            TieBreaker("bunkers_destroyed", "bunkers destroyed", lambda side, _: self.destroyed_by(side)),
            TieBreaker("bunker_damage", "bunker damage", lambda side, _: self.damage_by(side)),
            TieBreaker("pv_remaining", "PV remaining", lambda side, _: side.surviving_pv),
        )

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        for side, name, bunker in _targets(one, other):
            armor = self.armor_left(side, bunker)
            target: dict[str, str | int] = {"player": side.player, "bunker": bunker}
            yield Objective(name, f"{armor} armour" if armor else "down", target, gone=not armor, armor=armor)

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        for side, name, bunker in _targets(one, other):
            yield Candidate(name, "Hit", BunkerHit(side.player, bunker, 1), [Ask("damage", "Damage")])
            for unit, label in side.labels.items():
                if side.cards[unit].type in INFANTRY:
                    yield Candidate(name, f"Demolished by {label}", BunkerDemolished(side.player, bunker, unit))


def _targets(one: Side, other: Side) -> Iterator[tuple[Side, str, int]]:
    """Each attacker, with the name and number of each bunker that they face."""
    for side, enemy in ((one, other), (other, one)):
        yield from ((side, f"{enemy.name}'s bunker {bunker}", bunker) for bunker in BUNKERS)
