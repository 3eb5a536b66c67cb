"""Where a declared result differs from a log's."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.side import ZERO


@dataclass(frozen=True)
class Disagreement:
    """A figure on which the slip, or the result that the players agreed, differs from the finished log. For the
    `winner`, the values are player ids, or null for a draw."""

    figure: str
    player: str | None
    slip: Any
    log: Any


def differences(declared: Result | None, log: Result | None) -> Iterator[Disagreement]:
    if declared is None or log is None:
        return
    if log.is_won_or_drawn and (declared.winner, declared.draw) != (log.winner, log.draw):
        yield Disagreement("winner", None, declared.winner, log.winner)
    for player, logged in log.scores.items():
        claimed = declared.scores[player]
        if log.is_won_or_drawn and claimed.objective_points != logged.objective_points:
            yield Disagreement("objective_points", player, claimed.objective_points, logged.objective_points)
        claimed_mov, logged_mov = claimed.mov or ZERO, logged.mov or ZERO
        if abs(claimed_mov - logged_mov) >= 1:  # players round halves either way
            yield Disagreement("mov", player, claimed_mov, logged_mov)
