"""The result that stands: a ruling, over a slip, over the logged actions."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from service.domain.views import MatchOutcome, Source, Status
from service.domain.words import figure, listed
from service.games.odyssey.rules.match.scores import Result, Score
from service.games.odyssey.rules.match.side import ZERO
from service.games.odyssey.rules.match.state import Match, Table


@dataclass(frozen=True)
class Disagreement:
    """A figure on which the slip and the finished log differ. For the `winner`, the values are player ids,
    or null for a draw."""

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
    draw: bool = False

    @property
    def outcome(self) -> MatchOutcome | None:
        if self.source is None:
            return None
        return MatchOutcome.WIN if self.winner else MatchOutcome.DRAW if self.draw else MatchOutcome.DOUBLE_LOSS


def result_of(match: Match) -> MatchResult:
    if match.ruling:
        result, source = match.ruling, Source.RULING
    elif match.slip:
        result, source = match.slip, Source.SLIP
    elif logged := match.logged_result():
        result, source = logged, Source.LOG
    elif match.awaits_roll_off:
        return MatchResult(Status.AWAITING_ROLL_OFF, None, None, match.scores())
    else:
        return MatchResult(Status.PENDING if match.sealed else Status.IN_PROGRESS, None, None, match.scores())
    log = match.finished_log()
    differs = any(differences(result, log))
    if source is Source.SLIP and (differs or (match.disputed_log and not log)):
        return MatchResult(
            Status.DISPUTED, source, result.winner, result.scores, disagreements=disagreements(match), draw=result.draw
        )
    # A slip that only copies out a no-show's award does not make it an earned win.
    modified_win = match.no_show and not differs
    return MatchResult(
        Status.FINISHED,
        source,
        result.winner,
        result.scores,
        modified_win,
        settles_bracket=match.ruling_settles_bracket,
        draw=result.draw,
    )


def disagreements(match: Match) -> tuple[Disagreement, ...]:
    """Where the slip and the log differ, whether or not a judge has ruled since. A log that lost its ending in a
    dispute counts as it last ended."""
    return tuple(differences(match.slip, match.finished_log() or match.disputed_log))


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


def describe(table: Table, result: Result | MatchResult) -> str:
    """'Ada wins (Ada 3 OP and 137.5 MOV, Bo 1 OP and 60 MOV)'."""
    outcome = f"{table.names[result.winner]} wins" if result.winner else "a draw" if result.draw else "both lose"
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
