"""The matches that wait for a judge."""

from dataclasses import dataclass

from service.domain.views import Status
from service.games.odyssey.rules.match.result import Disagreement
from service.games.odyssey.rules.tournament.results import Results, tables_and_results
from service.games.odyssey.rules.tournament.state import Tournament


@dataclass(frozen=True)
class Dispute:
    match: str
    round: int
    table: int
    players: tuple[str, ...]
    disagreements: tuple[Disagreement, ...]


def disputes(tournament: Tournament, results: Results) -> tuple[Dispute, ...]:
    return tuple(
        Dispute(table.id, table.round, table.number, table.players, result.disagreements)
        for table, result in tables_and_results(tournament, results)
        if result.status is Status.DISPUTED
    )
