"""The ranking."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import islice, zip_longest
from typing import Annotated

from service.domain.fields import about
from service.domain.ranking import Metric, ranked, separator
from service.domain.ruleset import Head, standings_outline
from service.domain.views import Label, StandingsOutline
from service.games.odyssey.rules.settings import RULESET, RankBy
from service.games.odyssey.rules.tournament import cut
from service.games.odyssey.rules.tournament.entrants import Bar, PlayerStatus
from service.games.odyssey.rules.tournament.records import PlayerRecord, RoundResult, records_of, swiss_metrics
from service.games.odyssey.rules.tournament.results import Results
from service.games.odyssey.rules.tournament.state import Tournament

PODIUM = 3


@dataclass(frozen=True, slots=True)
class RowView:
    rank: int | None
    player: str
    name: str
    label: Label
    club: str | None
    faction: Annotated[str | None, about("Of their force. Null until round 1 is paired, when forces become public.")]
    status: PlayerStatus
    wins: int
    losses: int
    draws: int
    points: Annotated[Decimal, about("Match points, which are what the metric `wins` counts.")]
    byes: int
    modified_wins: Annotated[int, about("Byes, no-shows, and wins that a penalty gave or raised.")]
    objective_points: int
    mov: Decimal
    strength_of_schedule: Fraction
    separated_by: Annotated[
        str | None,
        about(
            "What puts this player above the next: "
            "a metric of `ranking`, `lot`, `cut`, `seed`, `podium_bar` or `disqualification`. Null for the last."
        ),
    ]
    rounds: tuple[RoundResult, ...]


@dataclass(frozen=True, kw_only=True)
class Standings(StandingsOutline):
    """Best first. Only matches with a result count."""

    ranking: tuple[RankBy, ...]
    rows: tuple[RowView, ...]


def standings(tournament: Tournament, results: Results, head: Head) -> Standings:
    return Standings(
        **standings_outline(RULESET, tournament, head),
        ranking=tournament.settings.ranking,
        rows=rows_of(tournament, results),
    )


def rows_of(tournament: Tournament, results: Results) -> tuple[RowView, ...]:
    metrics = [Metric("disqualification", _is_ranked), *_cut_metrics(tournament, results), *swiss_metrics(tournament)]
    on_merit = ranked(records_of(tournament, results).values(), metrics)
    merit = {record.entrant.id: place for place, record in enumerate(on_merit)}
    podium = list(islice((r for r in on_merit if _is_ranked(r) and Bar.PODIUM not in r.entrant.barred_from), PODIUM))
    on_podium = {record.entrant.id for record in podium}
    others = [record for record in on_merit if record.entrant.id not in on_podium]
    places = [*enumerate(podium, 1), *enumerate(others, PODIUM + 1)]

    def separated_by(record: PlayerRecord, following: PlayerRecord | None) -> str | None:
        if following is None:
            return None
        overtook = merit[record.entrant.id] > merit[following.entrant.id]
        return "podium_bar" if overtook else separator(record, following, metrics)

    return tuple(
        _row(tournament, rank if _is_ranked(record) else None, record, separated_by(record, following))
        for (rank, record), following in zip_longest(places, [record for _, record in places[1:]])
    )


def _is_ranked(record: PlayerRecord) -> bool:
    return record.entrant.status is not PlayerStatus.DISQUALIFIED


def _cut_metrics(tournament: Tournament, results: Results) -> list[Metric[PlayerRecord]]:
    """Everyone in the bracket ranks above everyone outside it."""
    if not tournament.cut_rounds:
        return []
    survived, seeds = cut.rounds_survived(tournament, results), cut.seeds(tournament.cut_rounds[0].slots)
    return [
        Metric("cut", lambda record: survived.get(record.entrant.id, -1)),
        Metric("seed", lambda record: seeds.get(record.entrant.id, 0), higher_is_better=False),
    ]


def _row(tournament: Tournament, rank: int | None, record: PlayerRecord, separated_by: str | None) -> RowView:
    force = record.entrant.force if tournament.rounds else None
    return RowView(
        rank=rank,
        player=record.entrant.id,
        name=record.entrant.name,
        label=record.entrant.label,
        club=record.entrant.club,
        faction=force.faction if force else None,
        status=record.entrant.status,
        wins=record.wins,
        losses=record.losses,
        draws=record.draws,
        points=record.points,
        byes=record.byes,
        modified_wins=record.modified_wins,
        objective_points=record.objective_points,
        mov=record.mov,
        strength_of_schedule=record.strength_of_schedule,
        separated_by=separated_by,
        rounds=tuple(record.rounds),
    )
