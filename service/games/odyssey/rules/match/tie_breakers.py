"""Finding the winner of a match that was played to its end."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from service.domain.words import figure, listed
from service.games.odyssey.rules.match.scores import Decision
from service.games.odyssey.rules.match.side import Side


@dataclass(frozen=True)
class TieBreaker:
    name: str
    words: str
    measure: Callable[[Side, Side], Decimal | int]  # of a side, given its enemy
    higher_wins: bool = True


Measured = tuple[TieBreaker, Decimal | int, Decimal | int]  # with one player's figure, and the other's


def measured(one: Side, other: Side, tie_breakers: Iterable[TieBreaker]) -> Iterator[Measured]:
    return ((each, each.measure(one, other), each.measure(other, one)) for each in tie_breakers)


def first_to_separate(one: str, other: str, figures: Iterable[Measured]) -> Decision | None:
    level: list[str] = []
    for tie_breaker, mine, theirs in figures:
        if mine == theirs:
            level.append(f"{tie_breaker.words} ({figure(mine)})")
            continue
        one_wins = (mine > theirs) == tie_breaker.higher_wins
        winner, won, lost = (one, mine, theirs) if one_wins else (other, theirs, mine)
        why = f"on {'' if tie_breaker.higher_wins else 'lower '}{tie_breaker.words}, {figure(won)} to {figure(lost)}"
        if level:
            why += f", being level on {listed(level)}"
        return Decision(winner, tie_breaker.name, why)
    return None
