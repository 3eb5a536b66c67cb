"""Why the result that stands is what it is."""

from service.domain.views import Source, Status
from service.domain.words import figure
from service.games.odyssey.rules.match.result import (
    Disagreement,
    MatchResult,
    describe,
    describe_movs,
    describe_scores,
    disagreements,
)
from service.games.odyssey.rules.match.state import Match, Table


def verdict(match: Match, standing: MatchResult) -> str | None:
    table = match.fixture
    if table.withdrawn:
        return "This match was withdrawn, and counts for nothing."
    by_the_log = _by_the_log(match)
    if standing.source is None:
        if standing.status is Status.AWAITING_ROLL_OFF:
            return "They are level on objective points and every tie-breaker, so they roll 2D6 for the win."
        if match.ending:
            return (
                f"Play has ended, and the slip gives the result. By the log: {describe_movs(table, standing.scores)}."
            )
        return None
    if standing.source is Source.LOG:
        return f"{by_the_log}. Final score: {describe_scores(table, standing.scores)}."

    opening = f"By the log, {by_the_log}. " if by_the_log else ""
    result = describe(table, standing)
    if standing.status is Status.DISPUTED:
        differences = "; ".join(_describe_difference(table, difference) for difference in disagreements(match))
        if match.finished_log():
            return (
                f"{opening}The slip disagrees: {differences}. "
                f"The match is disputed, and until a correction or a ruling the slip stands: {result}."
            )
        earlier = f"The slip disagrees with the log as it last ended: {differences}. " if differences else ""
        return (
            f"{earlier}Since a correction the log has no result. The match stays disputed until the log is finished "
            f"and agrees, or a judge rules. Meanwhile the slip stands: {result}."
        )
    if standing.source is Source.SLIP and by_the_log:
        return f"{opening}The slip agrees: {describe_scores(table, standing.scores)}."
    return f"{opening}The {standing.source} stands: {result}."


def _by_the_log(match: Match) -> str | None:
    if not (decision := match.decision):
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
