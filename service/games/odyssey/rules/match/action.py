"""Events that happen at the table."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Explanation, Metadata, Step, TableEvent, explained
from service.domain.fields import Id, about
from service.domain.refusals import Refusal
from service.domain.words import listed, spoken
from service.games.odyssey.rules.match.state import Match

Player = Annotated[Id, about("Who acts or scores.")]
Owner = Annotated[Id, about("Whose unit it is.")]


@dataclass(frozen=True)
class UnitRef:
    owner: Owner
    unit: Id

    def describe(self, match: Match) -> str:
        side = match.sides[self.owner]
        return side.describe(side.cards[self.unit])


class MatchAction(TableEvent[Match]):
    """Something done in a turn: after both deployments, and before the end of play."""

    def is_open_to(self, player: str) -> bool:
        return True

    def apply(self, match: Match, meta: Metadata) -> Explanation:
        if match.ending or match.sealed:
            refuse_after_the_end(match)
            waiting = [name for player, name in match.fixture.names.items() if player not in match.sides]
            raise Refusal("not_deployed", f"Play starts once both have deployed. Waiting for {listed(waiting)}.")
        turn, words = match.turn, self.play(match)
        if match.ending:
            match.note_ending_by(meta.actor.player)
        return lambda: _in_turn(turn, explained(words))

    @abstractmethod
    def play(self, match: Match) -> Explanation: ...


def _in_turn(turn: int, step: Step) -> Step:
    return Step(step.rule, f"Turn {turn}: {step.text}")


def refuse_after_the_end(match: Match) -> None:
    if match.ending:
        raise Refusal(
            "play_ended",
            f"Play ended in turn {match.turn} ({spoken(match.ending)}). "
            "If it should not have, undo what ended it. What was missed goes in earlier, as a correction.",
        )


def check_listed_once(match: Match, units: Iterable[UnitRef]) -> None:
    """A measurement names deployed units, each in one place."""
    seen = set()
    for ref in units:
        side = match.side_of(ref.owner)
        card = side.card(ref.unit)
        if (ref.owner, ref.unit) in seen:
            raise Refusal("unit_repeated", f"{side.describe(card)} is listed twice. List each unit once.")
        seen.add((ref.owner, ref.unit))
