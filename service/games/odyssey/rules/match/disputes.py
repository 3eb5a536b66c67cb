"""Keeping a dispute open when a correction takes away the log's ending.

A slip is compared only with a finished log, so the fold alone would forget the dispute. The service records it instead.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id
from service.games.odyssey.rules.match.result import describe, disagreements
from service.games.odyssey.rules.match.slips import Figures, SlipScore, declared
from service.games.odyssey.rules.match.state import Match

RULE = "A dispute stays open until the slip and a finished log agree, or a judge rules."


@dataclass(frozen=True)
class DisputeKeptOpen(Event[Match]):
    """Holds the result that the log gave before the correction."""

    kind = "dispute_kept_open"
    voidable = False

    winner: Id
    scores: Figures

    def apply(self, match: Match, meta: Metadata) -> Step:
        was = match.disputed_log = declared(match.fixture, self.winner, self.scores)
        return Step(
            RULE,
            "A correction leaves the log without a winner, which does not settle its dispute with the slip. "
            f"Before it the log said: {describe(match.fixture, was.winner, was.scores)}.",
        )


@dataclass(frozen=True)
class DisputeClosed(Event[Match]):
    kind = "dispute_closed"
    voidable = False

    def apply(self, match: Match, meta: Metadata) -> Step:
        match.disputed_log = None
        return Step(RULE, "The log has a winner again and no slip contradicts it, which settles the dispute.")


def follow_ups(before: Match, after: Match) -> Iterator[DisputeKeptOpen | DisputeClosed]:
    if after.decision:
        if after.disputed_log and not disagreements(after):
            yield DisputeClosed()
    elif before.decision and after.slip and disagreements(before):
        scores = {player: SlipScore.of(score) for player, score in before.scores().items()}
        yield DisputeKeptOpen(before.decision.winner, scores)
