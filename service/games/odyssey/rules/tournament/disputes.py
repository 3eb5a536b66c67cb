"""The matches that wait for a judge."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated

from service.domain.fields import about
from service.games.odyssey.rules.match.comparing import Disagreement
from service.games.odyssey.rules.match.result import Cause
from service.games.odyssey.rules.match.scores import Result
from service.games.odyssey.rules.tournament.results import Results, tables_and_results
from service.games.odyssey.rules.tournament.state import Tournament

ReasonOf = Callable[[str, int], str | None]  # given a match, and the seq of one of its entries


@dataclass(frozen=True)
class ContestView:
    player: str
    seq: int
    reason: Annotated[str | None, about("Only for a judge, and only in the list of disputes.")]


@dataclass(frozen=True)
class Dispute:
    match: str
    round: int
    table: int
    players: tuple[str, ...]
    causes: Annotated[
        tuple[Cause, ...],
        about("`log`: it differs from the slip or the agreed reports. `reports`: they differ. `contest`: one is open."),
    ]
    disagreements: tuple[Disagreement, ...]
    reports: Annotated[Mapping[str, Result], about("By player id, while they differ.")]
    contests: tuple[ContestView, ...]


def disputes(tournament: Tournament, results: Results, reason_of: ReasonOf | None = None) -> tuple[Dispute, ...]:
    return tuple(
        Dispute(
            table.id,
            table.round,
            table.number,
            table.players,
            result.causes,
            result.disagreements,
            result.open_reports if Cause.REPORTS in result.causes else {},
            tuple(
                ContestView(player, seq, reason_of(table.id, seq) if reason_of else None)
                for player, seq in result.contests.items()
            ),
        )
        for table, result in tables_and_results(tournament, results)
        if result.causes
    )
