"""What penalties and walkovers do to a match's result. A penalty stands over a ruling, a slip and the log."""

from collections.abc import Sequence
from dataclasses import replace

from service.domain.event import Step
from service.domain.views import Source, Status
from service.domain.words import figure
from service.games.odyssey.rules.match.result import MatchResult
from service.games.odyssey.rules.match.scores import NOTHING, Score, modified_win
from service.games.odyssey.rules.match.side import ZERO
from service.games.odyssey.rules.match.state import Table
from service.games.odyssey.rules.tournament.state import Sanction, Tournament

PENALTY_RULE = (
    "A penalised player loses with 0 and 0. The opponent wins with the greater of what they earned and a modified win, "
    "figure by figure. If both are penalised, both lose."
)
WALKOVER_RULE = "In the cut, a player who drops before the match has a result gives the opponent a walkover."


def with_awards(tournament: Tournament, table: Table, earned: MatchResult) -> MatchResult:
    sanctions = sanctions_in_force(tournament, table, earned)
    if not sanctions:
        return earned
    source = Source.WALKOVER if sanctions[0].is_walkover else Source.PENALTY
    scores = dict.fromkeys(table.names, NOTHING)
    winner = next((player for player in table.names if all(s.player != player for s in sanctions)), None)
    if winner is None:
        return MatchResult(Status.FINISHED, source, None, scores).contested(earned.contests)
    scores[winner] = _at_least(modified_win(table.scoring), earned.scores[winner])
    given_or_raised = earned.winner != winner or scores[winner] != earned.scores[winner]
    awarded = MatchResult(Status.FINISHED, source, winner, scores, modified_win=given_or_raised or earned.modified_win)
    return awarded.contested(earned.contests)


def award_steps(tournament: Tournament, table: Table, earned: MatchResult) -> list[tuple[int, Step]]:
    sanctions, awarded = sanctions_in_force(tournament, table, earned), with_awards(tournament, table, earned)
    steps, least = [], table.scoring.modified_win
    for sanction in sanctions:
        text = f"{table.names[sanction.player]} {sanction.cause}, and loses this match with 0 OP and 0 MOV."
        if awarded.winner:
            had, has = earned.scores[awarded.winner], awarded.scores[awarded.winner]
            text += (
                f" {table.names[awarded.winner]} had earned {had.objective_points} OP and {figure(had.mov or 0)} MOV, "
                f"and a modified win is {least.objective_points} and {figure(least.mov)}: "
                f"the greater of each is {has.objective_points} and {figure(has.mov or 0)}."
            )
        steps.append((sanction.seq, Step(WALKOVER_RULE if sanction.is_walkover else PENALTY_RULE, text)))
    return steps


def sanctions_in_force(tournament: Tournament, table: Table, earned: MatchResult) -> Sequence[Sanction]:
    sanctions = tournament.sanctions.get(table.id, ())
    penalties = [sanction for sanction in sanctions if not sanction.is_walkover]
    return penalties if penalties or earned.source else sanctions


def _at_least(least: Score, earned: Score) -> Score:
    return replace(
        earned,
        objective_points=max(earned.objective_points, least.objective_points),
        mov=max(earned.mov or ZERO, least.mov or ZERO),
    )
