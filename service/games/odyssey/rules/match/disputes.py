"""What a correction must not erase: a dispute with the log, and the players' agreement on it.

The fold alone would forget both, since they rest on the log as it was. The service records them instead.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from service.domain.event import Event, Metadata, Step, unchanged
from service.domain.fields import Id
from service.games.odyssey.rules.match.result import describe, describe_movs, disagreements
from service.games.odyssey.rules.match.slip_scores import Figures, declared, figures_of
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


@dataclass(frozen=True)
class ReportKept(Event[Match]):
    """Holds the report that a player gave by ending the log, and that the other confirmed, before the correction."""

    kind = "report_kept"
    voidable = False

    player: Id
    winner: Id | None
    scores: Figures
    draw: bool = False

    def apply(self, match: Match, meta: Metadata) -> Step:
        table, name = match.fixture, match.fixture.name_of(self.player)
        was, match.log_was_agreed = declared(table, self.winner, self.scores, draw=self.draw), True
        if not match.agreed:
            match.report(self.player, was)
        return Step(
            "What both players agreed stands over the log, even when the log is corrected.",
            f"{name}'s report stays as it was before the correction: {describe(table, was)}.",
        )


def follow_ups(before: Match, after: Match) -> Iterator[DisputeKeptOpen | DisputeClosed | ReportKept]:
    if before.ended_by and (agreed := before.agreed) and not before.log_was_agreed:
        was = before.finished_log()
        if was and was.is_won_or_drawn and was != after.logged_result():
            yield ReportKept(before.ended_by, agreed.winner, figures_of(agreed.scores), agreed.draw)
    if after.finished_log():
        if after.disputed_log and not disagreements(after):
            yield DisputeClosed()
    elif (log := before.finished_log()) and after.declared and disagreements(before):
        yield DisputeKeptOpen(log.winner, figures_of(log.scores), log.draw)
