"""Finding the winner of a match that was played to its end."""

from collections.abc import Callable, Iterable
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


def first_to_separate(one: Side, other: Side, tie_breakers: Iterable[TieBreaker]) -> Decision | None:
    level: list[str] = []
    for tie_breaker in tie_breakers:
        mine, theirs = tie_breaker.measure(one, other), tie_breaker.measure(other, one)
        if mine == theirs:
            level.append(f"{tie_breaker.words} ({figure(mine)})")
            continue
        one_wins = (mine > theirs) == tie_breaker.higher_wins
        winner, won, lost = (one, mine, theirs) if one_wins else (other, theirs, mine)
        why = f"on {'' if tie_breaker.higher_wins else 'lower '}{tie_breaker.words}, {figure(won)} to {figure(lost)}"
        if level:
            why += f", being level on {listed(level)}"
        return Decision(winner.player, tie_breaker.name, why)
    return None
