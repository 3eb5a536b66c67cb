"""The ranking."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest
from operator import attrgetter
from typing import Annotated

from service.rules.fields import about
from service.rules.lots import lot
from service.rules.odyssey.settings import RankBy
from service.rules.odyssey.tournament.records import Record, RoundResult, records_of
from service.rules.odyssey.tournament.results import Reports
from service.rules.odyssey.tournament.state import PlayerStatus, Tournament
from service.rules.ranking import Metric, ranked, separator
from service.rules.ruleset import Head


@dataclass(frozen=True, slots=True)
class Row:
    rank: int | None
    player: str
    name: str
    status: PlayerStatus
    wins: int
    losses: int
    byes: int
    modified_wins: Annotated[int, about("Byes, no-shows, and wins that a penalty gave or raised.")]
    objective_points: int
    mov: Decimal
    strength_of_schedule: Fraction
    separated_by: Annotated[
        str | None, about("What puts this player above the next: a metric of `ranking`, or `lot`. Null for the last.")
    ]
    rounds: tuple[RoundResult, ...]


@dataclass(frozen=True)
class Standings:
    """Best first. Only matches with a result count."""

    as_of: Annotated[int, about("The last entry that these standings reflect.")]
    head: Annotated[str, about("That entry's hash.")]
    final: bool
    ranking: tuple[RankBy, ...]
    rows: tuple[Row, ...]


def standings(tournament: Tournament, reports: Reports, head: Head) -> Standings:
    return Standings(head.seq, head.hash, tournament.final, tournament.settings.ranking, rows_of(tournament, reports))


def swiss_metrics(tournament: Tournament) -> list[Metric[Record]]:
    seed = tournament.settings.seed
    return [
        *(Metric(by.value, attrgetter(by.value)) for by in tournament.settings.ranking),
        Metric("lot", lambda record: lot(seed, record.entrant.id), higher_is_better=False),
    ]


def rows_of(tournament: Tournament, reports: Reports) -> tuple[Row, ...]:
    metrics = swiss_metrics(tournament)
    order = ranked(records_of(tournament, reports).values(), metrics)
    return tuple(
        _row(rank, record, separator(record, following, metrics) if following else None)
        for rank, (record, following) in enumerate(zip_longest(order, order[1:]), 1)
    )


def _row(rank: int | None, record: Record, separated_by: str | None) -> Row:
    return Row(
        rank=rank,
        player=record.entrant.id,
        name=record.entrant.name,
        status=record.entrant.status,
        wins=record.wins,
        losses=record.losses,
        byes=record.byes,
        modified_wins=record.modified_wins,
        objective_points=record.objective_points,
        mov=record.mov,
        strength_of_schedule=record.strength_of_schedule,
        separated_by=separated_by,
        rounds=tuple(record.rounds),
    )
