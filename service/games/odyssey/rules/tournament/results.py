"""The results that stand across a tournament. A penalty stands over a ruling, a slip and the log."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from service.domain.event import Admission, Step
from service.domain.refusals import Refusal
from service.domain.views import Source, Status
from service.domain.words import figure, listed
from service.games.odyssey.rules.match.result import Cause, MatchResult, result_of
from service.games.odyssey.rules.match.scores import NOTHING, Score, modified_win
from service.games.odyssey.rules.match.side import ZERO
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.tournament.state import Sanction, Tournament

Results = Mapping[str, MatchResult]
OdysseyAdmission = Admission[Tournament, MatchResult]
PENALTY_RULE = (
    "A penalised player loses with 0 and 0. The opponent wins with the greater of what they earned and a modified win, "
    "figure by figure. If both are penalised, both lose."
)
WALKOVER_RULE = "In the cut, a player who drops before the match has a result gives the opponent a walkover."


def standing_result(tournament: Tournament, results: Results, match: str) -> MatchResult:
    table = tournament.fixtures[match]
    return with_awards(tournament, table, results.get(match) or result_of(Match(table)))


def open_matches_of(tournament: Tournament, results: Results, player: str) -> tuple[str, ...]:
    return tuple(m for m in tournament.matches_of(player) if standing_result(tournament, results, m).source is None)


def tables_and_results(tournament: Tournament, results: Results) -> Iterator[tuple[Table, MatchResult]]:
    for round_ in tournament.rounds:
        for pairing in round_.matches:
            yield tournament.fixtures[pairing.id], standing_result(tournament, results, pairing.id)


def holds_up_pairing(tournament: Tournament, table: Table, standing: MatchResult) -> bool:
    """A contest from an earlier round does not, or any player could stop the day."""
    is_old_contest = standing.causes == (Cause.CONTEST,) and standing.source and not tournament.is_current(table.id)
    return standing.status is not Status.FINISHED and not is_old_contest


def require_every_result(tournament: Tournament, results: Results, before: str, *, to_pair: bool = False) -> None:
    waiting: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for table, standing in tables_and_results(tournament, results):
        if holds_up_pairing(tournament, table, standing) if to_pair else standing.status is not Status.FINISHED:
            waiting[table.round, standing.status is Status.DISPUTED].append(table.number)
    if waiting:
        obstacles = "; ".join(
            _obstacle(tournament.rounds[number - 1].name, disputed, tables)
            for (number, disputed), tables in sorted(waiting.items())
        )
        is_contested = any(standing.contests for standing in results.values())
        remedy = "Enter a slip or a ruling for each" + ", or close its contest," * is_contested
        raise Refusal("results_open", f"{obstacles[0].upper()}{obstacles[1:]}. {remedy} before {before}.")


def _obstacle(round_name: str, disputed: bool, tables: list[int]) -> str:
    one, many = ("is disputed", "are disputed") if disputed else ("has no result", "have no result")
    which = f"table {tables[0]} {one}" if len(tables) == 1 else f"tables {listed(sorted(tables), most=40)} {many}"
    return f"in {round_name}, {which}"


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
