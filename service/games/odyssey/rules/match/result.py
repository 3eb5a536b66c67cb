"""The result that stands: a ruling, over a slip, over the players' agreed reports, over the logged actions."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from service.domain.views import MatchOutcome, Source, Status
from service.domain.words import figure, listed
from service.games.odyssey.rules.match.comparing import Disagreement, differences
from service.games.odyssey.rules.match.scores import Ending, Result, Score
from service.games.odyssey.rules.match.state import Match, Table


class Cause(StrEnum):
    """Of a dispute."""

    LOG = "log"
    REPORTS = "reports"
    CONTEST = "contest"


@dataclass(frozen=True)
class MatchResult:
    """All that the standings need of a match. With no `source` there is no result, and the scores are running."""

    status: Status
    source: Source | None
    winner: str | None
    scores: Mapping[str, Score]
    modified_win: bool = False
    disagreements: tuple[Disagreement, ...] = ()  # while disputed
    settles_bracket: bool = False
    by_forfeit: bool = False  # by the log
    draw: bool = False
    causes: tuple[Cause, ...] = ()  # while disputed
    open_reports: Mapping[str, Result] = field(default_factory=dict)  # by player
    contests: Mapping[str, int] = field(default_factory=dict)  # the seq of each open one, by player

    def disputed(self, cause: Cause, **details: Any) -> "MatchResult":
        return replace(self, status=Status.DISPUTED, causes=(*self.causes, cause), **details)

    def contested(self, contests: Mapping[str, int]) -> "MatchResult":
        return self.disputed(Cause.CONTEST, contests=contests) if contests else self

    @property
    def outcome(self) -> MatchOutcome | None:
        if self.source is None:
            return None
        return MatchOutcome.WIN if self.winner else MatchOutcome.DRAW if self.draw else MatchOutcome.DOUBLE_LOSS


def result_of(match: Match) -> MatchResult:
    result = _standing(match)
    if match.reports and match.takes_reports:
        result = replace(result, open_reports=dict(match.reports))
        if len(match.reports) > 1:
            result = result.disputed(Cause.REPORTS)
    return result.contested({player: contest.seq for player, contest in match.contests.items()})


def _standing(match: Match) -> MatchResult:
    if match.ruling:
        result, source = match.ruling, Source.RULING
    elif match.declared:
        result, source = match.declared, Source.SLIP if match.slip else Source.PLAYERS
    elif not match.ended_by and (logged := match.logged_result()):
        result, source = logged, Source.LOG
    elif match.awaits_roll_off:
        return MatchResult(Status.AWAITING_ROLL_OFF, None, None, match.scores())
    else:
        return MatchResult(Status.PENDING if match.sealed else Status.IN_PROGRESS, None, None, match.scores())
    log = match.finished_log()
    differs = any(differences(result, log))
    by_forfeit = source is Source.LOG and match.ending is Ending.FORFEIT
    finished = MatchResult(
        Status.FINISHED, source, result.winner, result.scores, by_forfeit=by_forfeit, draw=result.draw
    )
    if source in (Source.SLIP, Source.PLAYERS) and (differs or (match.disputed_log and not log)):
        return finished.disputed(Cause.LOG, disagreements=disagreements(match))
    # A slip that only copies out a no-show's award does not make it an earned win.
    return replace(finished, modified_win=match.no_show and not differs, settles_bracket=match.ruling_settles_bracket)


def disagreements(match: Match) -> tuple[Disagreement, ...]:
    """Where the slip and the log differ, whether or not a judge has ruled since. A log that lost its ending in a
    dispute counts as it last ended."""
    return tuple(differences(match.declared, match.finished_log() or match.disputed_log))


def describe(table: Table, result: Result | MatchResult) -> str:
    """'Ada wins (Ada 3 OP and 137.5 MOV, Bo 1 OP and 60 MOV)'."""
    outcome = f"{table.names[result.winner]} wins" if result.winner else "a draw" if result.draw else "both lose"
    if isinstance(result, Result) and result.tie_break:
        outcome += f" {result.tie_break}"
    return f"{outcome} ({describe_scores(table, result.scores)})"


def describe_movs(table: Table, scores: Mapping[str, Score]) -> str:
    return ", ".join(f"{name} {figure(scores[player].mov or 0)} MOV" for player, name in table.names.items())


def describe_drops(table: Table, drops: Collection[str]) -> str:
    """' Bo drops.', to follow a result."""
    names = [name for player, name in table.names.items() if player in drops]
    return f" {listed(names)} {'drops' if len(names) == 1 else 'drop'}." if names else ""


def describe_scores(table: Table, scores: Mapping[str, Score]) -> str:
    return ", ".join(
        f"{name} {scores[player].objective_points} OP and {figure(scores[player].mov or 0)} MOV"
        for player, name in table.names.items()
    )
