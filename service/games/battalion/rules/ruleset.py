"""The battalion battle, as the log sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from service.domain.candidates import Candidate
from service.domain.fields import about
from service.domain.ruleset import Head, Views, standings_outline
from service.domain.series.events import ResultChallenged, WinnerRuled
from service.domain.series.ruleset import (
    SERIES_EVENTS,
    MeetingResult,
    MeetingSummary,
    SeriesPlayerView,
    SeriesRuleset,
    meeting_result,
    shared_ranks,
    tallies,
)
from service.domain.series.venue import Venue
from service.domain.views import Ignored, Label, StandingsOutline, Status, TournamentOutline
from service.games.battalion.rules import arrivals, breakouts, defence, endings, entering, losses, orders, turns
from service.games.battalion.rules.candidates import candidates
from service.games.battalion.rules.creating import RULESET, BattalionCreated, BattleArranged, BattleSeries
from service.games.battalion.rules.facts import BattleFacts
from service.games.battalion.rules.muster import CompanyMustered
from service.games.battalion.rules.objectives import objectives
from service.games.battalion.rules.slips import BattleReported
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.view import BattleView, battle_view

Results = Mapping[str, MeetingResult]


@dataclass(frozen=True)
class BattalionSettings(Venue):
    private: bool


@dataclass(frozen=True, kw_only=True)
class BattalionTournamentView(TournamentOutline):
    settings: BattalionSettings


@dataclass(frozen=True)
class BattalionRow:
    rank: Annotated[int, about("By battles won. Players who are level share it.")]
    player: str
    name: str
    label: Label
    club: str | None
    wins: int
    losses: int


@dataclass(frozen=True, kw_only=True)
class BattalionStandings(StandingsOutline):
    rows: tuple[BattalionRow, ...]


class Battalion(SeriesRuleset[BattleSeries, Battle, MeetingResult, BattalionStandings, BattleView]):
    id = RULESET
    name = "Multi-player battalion battle"
    summary = "Six to twelve players in two sides, fighting one battle across a main table and two flanks."
    creation = BattalionCreated
    facts = BattleFacts
    result_type = MeetingResult
    views = Views(BattalionTournamentView, SeriesPlayerView, BattleView, MeetingSummary, BattalionStandings)
    figures = ("wins", "losses")
    headline = {"wins": "Won", "losses": "Lost"}
    tournament_events = (BattleArranged, *SERIES_EVENTS)
    match_events = (
        CompanyMustered,
        defence.BattleMusterClosed,
        defence.BattleRollOffWon,
        orders.BattleOrdersGiven,
        turns.BattleTurnStarted,
        turns.BattleTurnHandedOver,
        orders.CompanyCommitted,
        arrivals.CompanyDiceRolled,
        arrivals.PlatoonLeftReserve,
        breakouts.PlatoonBrokeOut,
        entering.PlatoonEntryChecked,
        entering.TeamArrived,
        losses.PlatoonDestroyed,
        losses.TeamDestroyed,
        losses.CompanyBroke,
        turns.BattleTimeCalled,
        endings.BattleConceded,
        BattleReported,
        ResultChallenged,
        WinnerRuled,
    )

    new_tournament = BattleSeries
    new_match = Battle
    objectives = staticmethod(objectives)

    def result(self, match: Battle) -> MeetingResult:
        result = meeting_result(match)
        return replace(result, status=Status.AWAITING_ROLL_OFF) if match.in_play and match.awaits_roll_off else result

    def standings(self, tournament: BattleSeries, results: Results, head: Head) -> BattalionStandings:
        records, players = tallies(tournament, results), tournament.players
        rows = tuple(
            BattalionRow(rank, player, each.name, each.label, each.club, records[player].wins, records[player].losses)
            for rank, player in shared_ranks({player: record.wins for player, record in records.items()})
            for each in [players[player]]
        )
        return BattalionStandings(**standings_outline(self.id, tournament, head), rows=rows)

    def tournament_view(
        self, tournament: BattleSeries, results: Results, outline: TournamentOutline, *, for_judge: bool
    ) -> BattalionTournamentView:
        return BattalionTournamentView(
            **vars(outline), settings=BattalionSettings(tournament.private, **tournament.venue.venue_fields())
        )

    def candidates(self, tournament: BattleSeries, results: Results, match: Battle) -> Iterable[Candidate]:
        return candidates(match)

    def match_view(
        self, tournament: BattleSeries, match: Battle, version: int, ignored: Sequence[Ignored], *, sealed: bool
    ) -> BattleView:
        return battle_view(match, self.match_outline(match, version, ignored), sealed=sealed)


BATTALION = Battalion()
