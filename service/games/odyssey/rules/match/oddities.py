"""What on a slip is allowed, but more likely a slip of the pen. The desk asks before it stores such a slip."""

from collections.abc import Iterator
from dataclasses import replace

from service.domain.views import Source
from service.domain.words import counted, figure
from service.games.odyssey.rules.match.comparing import differences
from service.games.odyssey.rules.match.endings import TurnEnded
from service.games.odyssey.rules.match.result import Cause, describe, describe_movs, describe_scores, result_of
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.tournament.results import with_awards
from service.games.odyssey.rules.tournament.state import Tournament


def queries(tournament: Tournament, match: Match, slip: SlipSubmitted) -> Iterator[str]:
    """About a slip that would be the match's only one."""
    table, entered = match.fixture, match.fork()
    entered.slip = slip.result(table)
    standing = with_awards(tournament, table, result_of(entered))
    yield from oddities(match, slip)
    if match.finished_log() or not match.ended_by:
        yield from _against_the_log(match, entered.slip)
    if match.agreed and any(differences(entered.slip, match.agreed)):
        yield f"The players agreed otherwise on their phones: {describe(table, match.agreed)}."
    if Cause.LOG in standing.causes:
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
            yield f"The table's own log says otherwise{when}: {describe(table, logged)}."
    elif table.scenario.by_slips:
        if any(log.ending or each.slip < each.log for each in differences(slip, Result(None, scores))):
            yield f"The table's own log has {describe_movs(table, scores)}."
    elif log.ending:
        if any(differences(slip, replace(slip, scores=scores))):
            yield f"The table's own log ends level{when}: {describe_scores(table, scores)}."
    elif any(each.slip < each.log for each in differences(slip, replace(slip, scores=scores))):
        yield f"The table's own log is unfinished, but has more already: {describe_scores(table, scores)}."


def oddities(match: Match, slip: SlipSubmitted) -> Iterator[str]:
    table, spec = match.fixture, match.fixture.scenario
    for player, name in table.names.items():
        own, theirs = slip.scores[player], slip.scores[table.opponent_of(player)]
        has_won, destroyed_all = player == slip.winner, own.mov == spec.full_mov > theirs.mov
        if has_won and own.objective_points < theirs.objective_points:
            yield f"{name} wins with fewer objective points, which takes complete destruction."
        if destroyed_all and not has_won:
            yield f"{name} has {spec.full_mov} MOV, so destroyed everything, and yet does not win."
        if destroyed_all and has_won and own.objective_points < min(spec.destruction_bonus, spec.cap):
            yield f"{name} destroyed everything, but has no destruction bonus."
    if all(score.objective_points == spec.cap for score in slip.scores.values()):
        yield f"Both have {counted(spec.cap, 'objective point')}, so both must have got there in the same turn."
    for player, score in slip.scores.items():
        name, points = table.names[player], counted(score.objective_points, "objective point")
        least = match.scenario.least_mov(score.objective_points)
        most = spec.kind.most_points(spec, table.players.index(player))
        if score.mov < least:
            yield f"{points} in {spec.title} means at least {least} MOV, and {name} has {figure(score.mov)}."
        elif most is not None and score.objective_points > most and score.mov < spec.full_mov:
            yield f"{name} has {points}, but {spec.title} gives at most {most} without complete destruction."
