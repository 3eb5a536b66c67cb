"""The results that stand across a tournament."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from service.domain.event import Admission
from service.domain.refusals import Refusal
from service.domain.views import Status
from service.domain.words import listed
from service.games.odyssey.rules.match.result import Cause, MatchResult, result_of
from service.games.odyssey.rules.match.state import Match, Table
from service.games.odyssey.rules.tournament.awards import with_awards
from service.games.odyssey.rules.tournament.state import Tournament

Results = Mapping[str, MatchResult]
OdysseyAdmission = Admission[Tournament, MatchResult]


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
