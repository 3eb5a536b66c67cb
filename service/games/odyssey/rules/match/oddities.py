"""What on a slip is allowed, but more likely a slip of the pen. The desk asks before it stores such a slip."""

from collections.abc import Iterator

from service.domain.views import Source, Status
from service.domain.words import counted, figure
from service.games.odyssey.rules.match.endings import TurnEnded
from service.games.odyssey.rules.match.result import describe, describe_scores, differences, result_of
from service.games.odyssey.rules.match.scores import DEPLOYMENT_PV, MAX_OBJECTIVE_POINTS, Result
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.tournament.awards import with_awards
from service.games.odyssey.rules.tournament.state import Tournament


def queries(tournament: Tournament, match: Match, slip: SlipSubmitted) -> Iterator[str]:
    """About a slip that would be the match's only one."""
    table, entered = match.fixture, match.fork()
    entered.slip = slip.result(table)
    standing = with_awards(tournament, table, result_of(entered))
    yield from oddities(table, slip)
    yield from _against_the_log(match, entered.slip)
    if standing.status is Status.DISPUTED:
        yield "With this slip the match is disputed, until a judge settles it."
    if standing.source is not Source.SLIP:
        yield f"A {standing.source} has decided this match, and will stand over the slip."


def _against_the_log(match: Match, slip: Result) -> Iterator[str]:
    """Players often stop logging once the result is plain, so an unfinished log is taken through its End Phase."""
    table, log, when = match.fixture, match.fork(), ""
    if not (log.ending or log.sealed):
        TurnEnded().play(log)
        when = ", once its turn is ended"
    scores = log.scores()
    if logged := log.logged_result():
        if any(differences(slip, logged)):
            yield f"The table's own log says otherwise{when}: {describe(table, logged.winner, scores)}."
    elif log.ending:
        if any(differences(slip, Result(slip.winner, scores))):
            yield f"The table's own log ends level{when}: {describe_scores(table, scores)}."
    elif any(each.slip < each.log for each in differences(slip, Result(slip.winner, scores))):
        yield f"The table's own log is unfinished, but has more already: {describe_scores(table, scores)}."


def oddities(table: Table, slip: SlipSubmitted) -> Iterator[str]:
    winner, loser = slip.winner, table.opponent_of(slip.winner)
    won, lost = slip.scores[winner], slip.scores[loser]
    if won.objective_points < lost.objective_points:
        yield f"{table.names[winner]} wins with fewer objective points, which takes complete destruction."
    if won.objective_points == lost.objective_points == MAX_OBJECTIVE_POINTS:
        yield "Both have 4 objective points, so both must have got there in the same turn."
    if lost.mov == DEPLOYMENT_PV > won.mov:
        yield f"{table.names[loser]} has 250 MOV, so destroyed everything, and yet loses."
    if won.mov == DEPLOYMENT_PV > lost.mov and won.objective_points == 0:
        yield f"{table.names[winner]} destroyed everything, but has no destruction bonus."
    for player, score in slip.scores.items():
        least = table.scenario.least_mov(score.objective_points)
        if score.mov < least:
            yield (
                f"{counted(score.objective_points, 'objective point')} in {table.scenario.title} means at least "
                f"{least} MOV, and {table.names[player]} has {figure(score.mov)}."
            )
