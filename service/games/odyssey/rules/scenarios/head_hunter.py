from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated

from service.domain.candidates import Candidate
from service.domain.event import Explanation, Step
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.views import Objective
from service.domain.words import listed
from service.games.odyssey.rules.match.action import MatchAction, Player
from service.games.odyssey.rules.match.side import DESTROYED, Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.units import INFANTRY, Card

COMMANDERS = 2


def can_command(card: Card) -> bool:
    return card.on_board and card.type not in INFANTRY


@dataclass(frozen=True)
class MarkerRetrieved(MatchAction):
    """Head Hunter: a player picks up the marker of a destroyed enemy commander."""

    kind = "marker_retrieved"
    example = {"player": "ada", "commander": "pike"}

    player: Player
    commander: Annotated[Id, about("The destroyed enemy unit.")]

    def play(self, match: Match) -> Explanation:
        hunt = match.playing(HeadHunter)
        side, enemy = match.facing(self.player)
        if self.commander not in enemy.commanders:
            raise Refusal(
                "not_a_commander",
                f"Only a commander drops a marker, and {enemy.name}'s are "
                f"{listed(enemy.labels[unit] for unit in enemy.commanders)}.",
            )
        commander = enemy.describe(enemy.cards[self.commander])
        if enemy.cards[self.commander].condition is not DESTROYED:
            raise Refusal("commander_alive", f"{commander} has not been destroyed, so it has dropped no marker.")
        if (self.player, self.commander) in hunt.retrieved:
            raise Refusal("marker_already_retrieved", f"The marker of {commander} has been retrieved already.")
        hunt.retrieved.add((self.player, self.commander))
        return lambda: Step(hunt.scoring, f"{side.name} retrieves the marker of {commander}. {hunt.tally(side, enemy)}")


@dataclass
class HeadHunter(Scenario):
    id = "head_hunter"
    title = "Head Hunter"
    rule = "1 OP for each of the two enemy commanders destroyed, and 1 for each marker retrieved from one."
    most = 2 * COMMANDERS
    actions = (MarkerRetrieved,)

    retrieved: set[tuple[str, str]] = field(default_factory=set)  # by whom, and from which commander

    def earned(self, side: Side, enemy: Side) -> int:
        fallen = [unit for unit in enemy.commanders if enemy.cards[unit].condition is DESTROYED]
        return len(fallen) + sum((side.player, unit) in self.retrieved for unit in fallen)

    def check_deployment(self, side: Side) -> None:
        if not len(side.commanders) == len(set(side.commanders)) == COMMANDERS:
            raise Refusal("commanders_needed", "Head Hunter needs two different deployed units named as commanders.")
        if not side.cards.keys() >= set(side.commanders):
            raise Refusal("unit_not_deployed", "A commander must be one of the units deployed.")
        for card in map(side.card, side.commanders):
            if not can_command(card):
                raise Refusal(
                    "commander_ineligible",
                    f"{side.describe(card)} cannot command: infantry, battle armour and artillery never do.",
                )

    def after_loss(self, side: Side, enemy: Side, card: Card, pv_destroyed_before: Decimal) -> str | None:
        if card.id in enemy.commanders and not enemy.holds_ground(card):
            return f"a commander falls. {self.tally(side, enemy)}"
        return None

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        for side, enemy, card in _commanders(one, other):
            gone, target = (side.player, card.id) in self.retrieved, {"player": side.player, "commander": card.id}
            status = f"retrieved by {side.name}" if gone else "alive" if enemy.holds_ground(card) else "dropped"
            yield Objective(
                f"The marker of {enemy.describe(card)}", status, target, side.player if gone else None, gone
            )

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        for side, enemy, card in _commanders(one, other):
            retrieved = MarkerRetrieved(side.player, card.id)
            yield Candidate(f"{side.name} retrieves a marker", enemy.labels[card.id], retrieved)


def _commanders(one: Side, other: Side) -> Iterator[tuple[Side, Side, Card]]:
    """Each side, with its enemy and each of the enemy's commanders."""
    for side, enemy in ((one, other), (other, one)):
        yield from ((side, enemy, enemy.cards[unit]) for unit in enemy.commanders)
