"""The result that stands: a ruling, over a slip, over the logged actions."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from service.domain.views import Source, Status
from service.domain.words import figure, listed
from service.games.odyssey.rules.match.scores import MODIFIED_WIN, Result, Score
from service.games.odyssey.rules.match.side import ZERO
from service.games.odyssey.rules.match.state import Match, Table


@dataclass(frozen=True)
class Disagreement:
    """A figure on which the slip and the finished log differ. For the `winner`, the values are player ids."""

    figure: str
    player: str | None
    slip: Any
    log: Any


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


def result_of(match: Match) -> MatchResult:
    if match.ruling:
        result, source = match.ruling, Source.RULING
    elif match.slip:
        result, source = match.slip, Source.SLIP
    elif logged := match.logged_result():
        result, source = logged, Source.LOG
    elif match.ending:
        return MatchResult(Status.AWAITING_ROLL_OFF, None, None, match.scores())
    else:
        return MatchResult(Status.PENDING if match.sealed else Status.IN_PROGRESS, None, None, match.scores())
    differs = any(differences(result, match.logged_result()))
    if source is Source.SLIP and (differs or (match.disputed_log and not match.decision)):
        return MatchResult(Status.DISPUTED, source, result.winner, result.scores, disagreements=disagreements(match))
    # A slip that only copies out a no-show's award does not make it an earned win.
    modified_win = match.forfeit_award == MODIFIED_WIN and not differs
    return MatchResult(
        Status.FINISHED,
        source,
        result.winner,
        result.scores,
        modified_win,
        settles_bracket=match.ruling_settles_bracket,
    )


def disagreements(match: Match) -> tuple[Disagreement, ...]:
    """Where the slip and the log differ, whether or not a judge has ruled since. A log that lost its ending in a
    dispute counts as it last ended."""
    return tuple(differences(match.slip, match.logged_result() or match.disputed_log))


def differences(declared: Result | None, log: Result | None) -> Iterator[Disagreement]:
    if declared is None or log is None:
        return
    if declared.winner != log.winner:
        yield Disagreement("winner", None, declared.winner or "", log.winner)
    for player, logged in log.scores.items():
        claimed = declared.scores[player]
        if claimed.objective_points != logged.objective_points:
            yield Disagreement("objective_points", player, claimed.objective_points, logged.objective_points)
        claimed_mov, logged_mov = claimed.mov or ZERO, logged.mov or ZERO
        if abs(claimed_mov - logged_mov) >= 1:  # players round halves either way
            yield Disagreement("mov", player, claimed_mov, logged_mov)


def describe(table: Table, winner: str | None, scores: Mapping[str, Score]) -> str:
    """'Ada wins (Ada 4 OP and 137.5 MOV, Bo 1 OP and 60 MOV)'."""
    return f"{table.names[winner] + ' wins' if winner else 'both lose'} ({describe_scores(table, scores)})"


def describe_drops(table: Table, drops: Collection[str]) -> str:
    """' Bo drops.', to follow a result."""
    names = [name for player, name in table.names.items() if player in drops]
    return f" {listed(names)} {'drops' if len(names) == 1 else 'drop'}." if names else ""


def describe_scores(table: Table, scores: Mapping[str, Score]) -> str:
    return ", ".join(
        f"{name} {scores[player].objective_points} OP and {figure(scores[player].mov or 0)} MOV"
        for player, name in table.names.items()
    )
