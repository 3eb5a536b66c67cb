from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from service.rules.event import Step
from service.rules.fields import about
from service.rules.odyssey.match.action import Action, UnitRef, check_listed_once
from service.rules.odyssey.match.side import Side
from service.rules.odyssey.match.state import Match
from service.rules.odyssey.scenarios.scenario import Scenario
from service.rules.odyssey.units import INFANTRY, PROTOMECH, Card
from service.rules.refusals import Refusal
from service.rules.words import listed

TOO_SMALL = INFANTRY | {PROTOMECH}


@dataclass(frozen=True)
class HillMeasured(Action):
    """King of the Hill: who stands on the hill this turn. A second measurement replaces the first."""

    kind = "hill_measured"
    example = {"units": [{"owner": "ada", "unit": "pike"}, {"owner": "bo", "unit": "mule"}]}

    units: Annotated[tuple[UnitRef, ...], Meta(max_length=200), about("Those grounded and not shut down.")]

    def play(self, match: Match) -> Step:
        hill = match.playing(KingOfTheHill)
        check_listed_once(match, self.units)
        hill.occupants = self.units
        sizes = hill.describe_sizes(*match.both_sides())
        return Step(hill.scoring, f"The hill is measured: {sizes}. It scores in the End Phase.")


@dataclass
class KingOfTheHill(Scenario):
    id = "king_of_the_hill"
    title = "King of the Hill"
    scoring = "At each End Phase, 1 OP to the greater total size on the hill; infantry and ProtoMechs add nothing."
    actions = (HillMeasured,)

    turns_held: Counter[str] = field(default_factory=Counter)
    occupants: tuple[UnitRef, ...] | None = None  # None until measured this turn

    def earned(self, side: Side, enemy: Side) -> int:
        return self.turns_held[side.player]

    def check_deployment(self, side: Side) -> None:
        super().check_deployment(side)
        if unsized := [side.describe(card) for card in side.cards.values() if _adds_size(card) and card.size is None]:
            raise Refusal(
                "card_incomplete",
                f"King of the Hill needs each unit's size, and there is none for {listed(unsized)}. "
                "Add it to the force.",
            )

    def sizes(self, side: Side) -> list[int]:
        cards = (side.cards[ref.unit] for ref in self.occupants or () if ref.owner == side.player)
        return [card.size or 0 for card in cards if _adds_size(card) and side.holds_ground(card)]

    def describe_sizes(self, *sides: Side) -> str:
        def total(sizes: list[int]) -> str:
            return f"{' + '.join(map(str, sizes))} = {sum(sizes)}" if len(sizes) > 1 else str(sum(sizes))

        return " against ".join(f"{side.name}'s size {total(self.sizes(side))}" for side in sides)

    def end_phase(self, one: Side, other: Side) -> str | None:
        if self.occupants is None:
            return None
        sizes, lead = self.describe_sizes(one, other), sum(self.sizes(one)) - sum(self.sizes(other))
        self.occupants = None
        if lead == 0:
            return f"On the hill, {sizes}: level, so nobody scores."
        king = one if lead > 0 else other
        self.turns_held[king.player] += 1
        return f"On the hill, {sizes}: 1 objective point to {king.name}."


def _adds_size(card: Card) -> bool:
    return card.on_board and card.type not in TOO_SMALL
