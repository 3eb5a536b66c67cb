"""A result from the players' own phones: one gives it, and the other gives the same."""

from dataclasses import dataclass
from typing import Annotated

from service.domain.event import Event, Metadata, Step
from service.domain.fields import Id, about
from service.domain.players import PlayersOwn
from service.domain.refusals import Refusal
from service.domain.roles import Role
from service.games.odyssey.rules.match.result import describe
from service.games.odyssey.rules.match.slip_scores import (
    Draw,
    Figures,
    checked_win,
    possible_result,
    require_in_range,
    require_one_outcome,
)
from service.games.odyssey.rules.match.slips import EXAMPLE
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.tournament.results import OdysseyAdmission

RULE = "A player's latest report stands. One is no result, two that agree are, and two that differ are a dispute."


@dataclass(frozen=True)
class ResultReported(PlayersOwn, Event[Match]):
    """One player's word, checked as a slip is. Two that agree are a result, which stands below a slip and above the
    log. A log that a player's own token ends, other than by forfeit, counts as their report."""

    kind = "result_reported"
    example = {"player": "ada", **EXAMPLE}
    role = Role.JUDGE
    outlasts_round = True

    player: Annotated[Id, about("Whose word it is.")]
    winner: Id | None
    scores: Figures
    draw: Draw = False

    def __post_init__(self) -> None:
        require_one_outcome(self.winner, draw=self.draw)

    def admit(self, match: Match, admission: OdysseyAdmission) -> "ResultReported":
        if not admission.tournament.is_current(match.fixture.id):
            raise _closed("The next round is paired")
        require_in_range(match.fixture, self.scores)
        return self

    def apply(self, match: Match, meta: Metadata) -> Step:
        table, name = match.fixture, match.fixture.name_of(self.player)
        if not match.takes_reports:
            raise _closed("A judge has ruled" if match.ruling else "The slip is in" if match.slip else "Both agreed")
        result = checked_win(table, possible_result(table, self.winner, self.scores, draw=self.draw), self.scores)
        match.report(self.player, result)
        deed = "confirms" if match.agreed else "disagrees, and reports" if len(match.reports) > 1 else "reports"
        return Step(RULE, f"{name} {deed}: {describe(table, result)}.")


def _closed(why: str) -> Refusal:
    return Refusal("reports_closed", f"{why}, so this match takes no more reports. If its result is wrong, contest it.")
