"""Keeping a dispute open when a correction takes away the log's ending.

A slip is compared only with a finished log, so the fold alone would forget the dispute. The service records it instead.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from service.domain.event import Event, Metadata, Step, unchanged
from service.domain.fields import Id
from service.games.odyssey.rules.match.result import describe, describe_movs, disagreements
from service.games.odyssey.rules.match.slip_scores import Figures, SlipScore, declared
from service.games.odyssey.rules.match.state import Match

RULE = "A dispute stays open until the slip and a finished log agree, or a judge rules."


@dataclass(frozen=True)
class DisputeKeptOpen(Event[Match]):
    """Holds the result that the log gave before the correction."""

    kind = "dispute_kept_open"
    voidable = False
    upcasters = (unchanged,)

    winner: Id | None  # None in a draw, and where the log gives only MOV
    scores: Figures
    draw: bool = False

    @property
    def stored_version(self) -> int:
        return 1 if self.winner else 2

    def apply(self, match: Match, meta: Metadata) -> Step:
        was = match.disputed_log = declared(match.fixture, self.winner, self.scores, draw=self.draw)
        said = describe(match.fixture, was) if was.is_won_or_drawn else describe_movs(match.fixture, was.scores)
        return Step(
            RULE,
            "A correction leaves the log without a result, which does not settle its dispute with the slip. "
            f"Before it the log said: {said}.",
        )


@dataclass(frozen=True)
class DisputeClosed(Event[Match]):
    kind = "dispute_closed"
    voidable = False

    def apply(self, match: Match, meta: Metadata) -> Step:
        match.disputed_log = None
        return Step(RULE, "The log has a result again and no slip contradicts it, which settles the dispute.")


def follow_ups(before: Match, after: Match) -> Iterator[DisputeKeptOpen | DisputeClosed]:
    if after.finished_log():
        if after.disputed_log and not disagreements(after):
            yield DisputeClosed()
    elif (log := before.finished_log()) and after.declared and disagreements(before):
        scores = {player: SlipScore.of(score) for player, score in log.scores.items()}
        yield DisputeKeptOpen(log.winner, scores, log.draw)
