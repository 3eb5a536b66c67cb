"""Why the result that stands is what it is."""

from collections.abc import Iterator, Sequence

from service.domain.views import Source, Status
from service.domain.words import figure, listed
from service.games.odyssey.rules.match.comparing import Disagreement
from service.games.odyssey.rules.match.result import (
    Cause,
    MatchResult,
    describe,
    describe_movs,
    describe_scores,
    disagreements,
)
from service.games.odyssey.rules.match.state import Match, Table

_SOURCES = {Source.PLAYERS: "players' report"}


def verdict(match: Match, standing: MatchResult, sanctions: Sequence[str] = ()) -> str | None:
    """It opens with the result that stands. `sanctions` are sentences, such as 'Bo is given a game loss.'"""
    if match.fixture.withdrawn:
        return "This match was withdrawn, and counts for nothing."
    result = (
        _with_a_result(match, standing, standing.source, sanctions) if standing.source else _with_none(match, standing)
    )
    forfeited = f"{forfeit_in_words(match, standing)}." if is_by_forfeit(standing) else None
    return " ".join(filter(None, [result, forfeited, *_open_questions(match, standing), _log_set_aside(match)])) or None


def is_by_forfeit(standing: MatchResult) -> bool:
    """Not if a penalty has overturned it."""
    return standing.by_forfeit and standing.source is Source.LOG


def forfeit_in_words(match: Match, standing: MatchResult) -> str:
    """'Bo did not show', of a result that stands by forfeit."""
    [loser] = (name for player, name in match.fixture.names.items() if player != standing.winner)
    return f"{loser} {how_it_was_forfeited(match)}"


def how_it_was_forfeited(match: Match) -> str:
    return "did not show" if match.no_show else "conceded"


def _with_none(match: Match, standing: MatchResult) -> str | None:
    if standing.status is Status.AWAITING_ROLL_OFF:
        return "They are level on objective points and every tie-breaker, so they roll 2D6 for the win."
    if match.ending and not match.decision and not standing.open_reports:
        movs = describe_movs(match.fixture, standing.scores)
        return f"Play has ended, and the slip gives the result. By the log: {movs}."
    return _opening(match).strip()


def _with_a_result(match: Match, standing: MatchResult, source: Source, sanctions: Sequence[str]) -> str:
    table, opening, subject = match.fixture, _opening(match), _SOURCES.get(source, source)
    if source is Source.LOG:
        return f"{_by_the_log(match)}. Final score: {describe_scores(table, standing.scores)}."
    is_declared = source in (Source.SLIP, Source.PLAYERS)
    result = describe(table, match.declared if is_declared and match.declared else standing)
    if Cause.LOG in standing.causes:
        differences = "; ".join(_describe_difference(table, difference) for difference in disagreements(match))
        for_now = f"For now the {subject} stands: {result}."
        if match.finished_log():
            return (
                f"{for_now} The match is disputed until a correction or a ruling. "
                f"{opening}The {subject} disagrees: {differences}."
            )
        earlier = f"The {subject} disagrees with the log as it last ended: {differences}. " if differences else ""
        return (
            f"{for_now} {earlier}Since a correction the log has no result. The match stays disputed until the log is "
            "finished and agrees, or a judge rules."
        )
    if is_declared and opening:
        agrees = "The slip agrees" if source is Source.SLIP else "Both players agree"
        return f"{opening}{agrees}: {describe_scores(table, standing.scores)}."
    if source is Source.PLAYERS:
        return f"Both players agree: {result}."
    return " ".join([f"The {subject} stands: {result}.", *sanctions, opening]).strip()


def _open_questions(match: Match, standing: MatchResult) -> Iterator[str]:
    table = match.fixture
    if Cause.REPORTS in standing.causes or not standing.source:
        for player, report in standing.open_reports.items():
            yield f"{table.names[player]} reports: {describe(table, report)}."
        if Cause.REPORTS in standing.causes:
            yield "The match is disputed until they agree, a slip is handed in, or a judge rules."
        elif standing.open_reports:
            yield f"It is not a result until {table.names[table.opponent_of(*standing.open_reports)]} confirms it."
    if standing.contests:
        yield f"It is contested by {listed(map(table.name_of, standing.contests))}, and waits for a judge."


def _opening(match: Match) -> str:
    return f"By the log, {by_the_log}. " if (by_the_log := _by_the_log(match)) else ""


def _log_set_aside(match: Match) -> str | None:
    if not (match.ended_by and match.decision) or match.finished_log():
        return None
    why = "and the slip says otherwise" if match.slip else "and reported another result"
    return f"The log is set aside: {match.fixture.names[match.ended_by]} ended it, {why}."


def _by_the_log(match: Match) -> str | None:
    if not (decision := match.decision) or not match.finished_log():
        return None
    if decision.winner is None:
        return f"{' and '.join(match.fixture.names.values())} draw, {decision.why}"
    return f"{match.fixture.names[decision.winner]} wins {decision.why}"


def _describe_difference(table: Table, difference: Disagreement) -> str:
    if difference.player is None:
        return f"it names {table.names[difference.slip]} as the winner" if difference.slip else "it gives a draw"
    return (
        f"it gives {table.names[difference.player]} {figure(difference.slip)} "
        f"{'MOV' if difference.figure == 'mov' else 'OP'} "
        f"where the log has {figure(difference.log)}"
    )
