from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from service.domain.candidates import Candidate, choice_of
from service.domain.event import Explanation, Step
from service.domain.fields import about
from service.domain.refusals import Refusal
from service.domain.views import Objective
from service.domain.words import listed
from service.games.odyssey.rules.match.action import MatchAction, UnitRef, check_listed_once
from service.games.odyssey.rules.match.side import Side
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.scenarios.scenario import Scenario
from service.games.odyssey.rules.units import INFANTRY, PROTOMECH, Card

TOO_SMALL = INFANTRY | {PROTOMECH}

Sizes = list[tuple[Side, list[int]]]


@dataclass(frozen=True)
class HillMeasured(MatchAction):
    """King of the Hill: who stands on the hill this turn. A second measurement replaces the first."""

    kind = "hill_measured"
    example = {"units": [{"owner": "ada", "unit": "pike"}, {"owner": "bo", "unit": "mule"}]}

    units: Annotated[tuple[UnitRef, ...], Meta(max_length=200), about("Those grounded and not shut down.")]

    def play(self, match: Match) -> Explanation:
        hill = match.playing(KingOfTheHill)
        check_listed_once(match, self.units)
        hill.occupants = self.units

        def words() -> Step:
            who = listed((ref.describe(match) for ref in self.units), most=len(self.units)) or "nobody"
            sizes = describe_sizes(hill.sizes(*match.both_sides()))
            return Step(hill.scoring, f"The hill is measured, with {who} on it: {sizes}. It scores in the End Phase.")

        return words


@dataclass
class KingOfTheHill(Scenario):
    id = "king_of_the_hill"
    title = "King of the Hill"
    rule = "At each End Phase, 1 OP to the greater total size on the hill; infantry and ProtoMechs add nothing."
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
                "Ask the organiser to add it to the list.",
            )

    def sizes(self, *sides: Side) -> Sizes:
        on_it = [
            (side, [side.cards[ref.unit] for ref in self.occupants or () if ref.owner == side.player]) for side in sides
        ]
        return [
            (side, [card.size or 0 for card in cards if _adds_size(card) and side.holds_ground(card)])
            for side, cards in on_it
        ]

    def end_phase(self, one: Side, other: Side) -> Callable[[], str] | None:
        if self.occupants is None:
            return None
        (_, ours), (_, theirs) = sizes = self.sizes(one, other)
        self.occupants = None
        if sum(ours) == sum(theirs):
            return lambda: f"On the hill, {describe_sizes(sizes)}: level, so nobody scores."
        king = one if sum(ours) > sum(theirs) else other
        self.turns_held[king.player] += 1
        return lambda: f"On the hill, {describe_sizes(sizes)}: 1 objective point to {king.name}."

    def objectives(self, one: Side, other: Side) -> Iterator[Objective]:
        (_, ours), (_, theirs) = sizes = self.sizes(one, other)
        king = None if sum(ours) == sum(theirs) else one if sum(ours) > sum(theirs) else other
        status = "not measured this turn" if self.occupants is None else describe_sizes(sizes)
        yield Objective("The hill", status, {}, king.player if king else None)

    def candidates(self, one: Side, other: Side) -> Iterator[Candidate]:
        units = (
            (UnitRef(side.player, card.id), side.describe(card))
            for side in (one, other)
            for card in side.cards.values()
            if card.on_board
        )
        ask = choice_of("units", "Who is on it", units)
        yield Candidate("The hill", "Record who is on it", HillMeasured(self.occupants or ()), [ask])


def describe_sizes(sizes: Sizes) -> str:
    def total(each: list[int]) -> str:
        return f"{' + '.join(map(str, each))} = {sum(each)}" if len(each) > 1 else str(sum(each))

    return " against ".join(f"{side.name}'s size {total(each)}" for side, each in sizes)


def _adds_size(card: Card) -> bool:
    return card.on_board and card.type not in TOO_SMALL
