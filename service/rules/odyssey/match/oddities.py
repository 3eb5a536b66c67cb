"""What on a slip is allowed, but more likely a slip of the pen."""

from collections.abc import Iterator

from service.rules.odyssey.match.results import DEPLOYMENT_PV, MAX_OBJECTIVE_POINTS
from service.rules.odyssey.match.slips import SlipSubmitted
from service.rules.odyssey.match.state import Table
from service.rules.words import counted, figure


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
