"""A tournament and its parts as readers see them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

from service.domain.fields import about
from service.domain.views import Label, MatchOutcome, Source, Status, TournamentOutline
from service.games.odyssey.rules.forces.check import ForceReport
from service.games.odyssey.rules.formats.wording import title_of
from service.games.odyssey.rules.match.scores import Score
from service.games.odyssey.rules.settings import HalfPv, Level, RankBy
from service.games.odyssey.rules.tournament.clock import Reading
from service.games.odyssey.rules.tournament.disputes import Dispute, disputes
from service.games.odyssey.rules.tournament.entrants import Bar, Entrant, Force, Penalty, PlayerStatus
from service.games.odyssey.rules.tournament.results import Results, tables_and_results
from service.games.odyssey.rules.tournament.schedule import Plan, Round
from service.games.odyssey.rules.tournament.state import Tournament
from service.games.odyssey.rules.tournament.warnings import warnings


@dataclass(frozen=True)
class SettingsView:
    ranking: tuple[RankBy, ...]
    half_pv: HalfPv
    swiss_rounds: int | None
    cut_size: int | None
    seed: Annotated[int | None, about("Only judges see it before the end.")]
    private: bool
    starts_at: datetime | None
    lists_due: datetime | None
    max_players: int
    check_in: bool
    clubs_apart: int
    fresh_tables: bool
    venue: str | None
    time_zone: str | None


@dataclass(frozen=True)
class MatchSummary:
    id: str
    round: int
    table: int
    scenario: str
    players: tuple[str, ...]
    status: Status
    source: Source | None
    outcome: MatchOutcome | None
    winner: str | None
    scores: Mapping[str, Score]


@dataclass(frozen=True, kw_only=True)
class TournamentView(TournamentOutline):
    level: Level
    format_name: Annotated[str, about("The whole format has a route of its own.")]
    settings: SettingsView
    plan: Annotated[
        Plan, about("By the level, the settings, and the field of round 1, less anyone removed before round 2.")
    ]
    round: Annotated[int, about("The latest round paired, or 0.")]
    list_deadline: Annotated[datetime | None, about("A list submitted after this is marked late.")]
    disputes: Annotated[tuple[Dispute, ...], about("The matches whose status is `disputed`.")]
    warnings: Annotated[tuple[str, ...], about("What the organiser should know, such as that the cut is out of date.")]


@dataclass(frozen=True)
class PlayerView:
    id: str
    name: str
    label: Label
    club: str | None
    status: PlayerStatus
    checked_in: Annotated[bool, about("It matters only under the setting `check_in`.")]
    has_force: bool
    reserved_table: int | None
    barred_from: tuple[Bar, ...]
    penalties: Annotated[tuple[Penalty, ...], about("Their reasons are in the log, for judges.")]

    @classmethod
    def of(cls, entrant: Entrant) -> "PlayerView":
        return cls(
            entrant.id,
            entrant.name,
            entrant.label,
            entrant.club,
            entrant.status,
            entrant.checked_in,
            entrant.force is not None,
            entrant.reserved_table,
            entrant.barred_from,
            entrant.penalties,
        )


@dataclass(frozen=True, kw_only=True)
class ForceView(ForceReport):
    """A force, with the verdict that it got when it was submitted."""

    version: Annotated[int, about("1 for the player's first list.")]
    seq: int
    submitted_at: datetime
    late: Annotated[bool, about("It missed the deadline that stood when it was submitted.")]

    @classmethod
    def of(cls, force: Force) -> "ForceView":
        facts = {name: value for name, value in vars(force).items() if name not in ("verdict", "evidence")}
        return cls(**facts, **vars(force.verdict), total_pv=force.total_pv, legal=not force.verdict.violations)


@dataclass(frozen=True)
class TableClock(Reading):
    match: str
    table: int


@dataclass(frozen=True)
class ClockView(Reading):
    """The round's clock. `seconds_left` is of the phase, at the service's time `now`."""

    round: int
    now: datetime
    started_at: datetime | None
    tables: Annotated[tuple[TableClock, ...], about("Those with extra time or a pause of their own.")]


def clock_view(tournament: Tournament, round_: Round, now: datetime) -> ClockView:
    clock = tournament.clocks[round_.number]
    apart = clock.tables_apart()
    tables = tuple(
        TableClock(**vars(clock.read(now, pairing.id)), match=pairing.id, table=pairing.table)
        for pairing in round_.matches
        if pairing.id in apart
    )
    return ClockView(**vars(clock.read(now)), round=round_.number, now=now, started_at=clock.started_at, tables=tables)


def match_summaries(tournament: Tournament, results: Results) -> list[MatchSummary]:
    return [
        MatchSummary(
            table.id,
            table.round,
            table.number,
            table.scenario.id,
            table.players,
            result.status,
            result.source,
            result.outcome,
            result.winner,
            result.scores,
        )
        for table, result in tables_and_results(tournament, results)
    ]


def tournament_view(
    tournament: Tournament, results: Results, outline: TournamentOutline, *, for_judge: bool
) -> TournamentView:
    seed = tournament.settings.seed if for_judge or tournament.final else None
    return TournamentView(
        **vars(outline),
        level=tournament.level,
        format_name=title_of(tournament.format),
        settings=replace(SettingsView(**vars(tournament.settings)), seed=seed),
        plan=tournament.plan,
        round=len(tournament.rounds),
        list_deadline=tournament.list_deadline,
        disputes=disputes(tournament, results),
        warnings=warnings(tournament, results),
    )
