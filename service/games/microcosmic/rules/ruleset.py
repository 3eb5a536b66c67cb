"""MicroCosmic, as the log sees it."""

from collections.abc import Sequence

from service.domain.ruleset import Head, Views
from service.domain.series.events import WinnerRuled
from service.domain.series.ruleset import SERIES_EVENTS, MeetingSummary, SeriesPlayerView, SeriesRuleset
from service.domain.views import Ignored, TournamentOutline
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.books import Results, books_of
from service.games.microcosmic.rules.club.creating import RULESET, CampaignLengthChanged, ClubFounded
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.club.views import ClubSettings, ClubStandings, ClubView, club_standings
from service.games.microcosmic.rules.game.endings import GameConceded, RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.losses import (
    FormationDestroyed,
    FormationRallied,
    FormationRouted,
    StandsCounted,
)
from service.games.microcosmic.rules.game.missions.index import MISSIONS
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.result import GameResult, game_result
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.state import Game, Terms
from service.games.microcosmic.rules.game.view import GameView, game_view
from service.games.microcosmic.rules.game.weather import WeatherRolled


class MicroCosmic(SeriesRuleset[Club, Game, GameResult, ClubStandings, GameView]):
    id = RULESET
    name = "MicroCosmic"
    summary = "Missions, command points and weather, in separate games or a campaign with rosters."
    creation = ClubFounded
    result_type = GameResult
    views = Views(ClubView, SeriesPlayerView, GameView, MeetingSummary, ClubStandings)
    figures = ("cvp", "wins", "draws", "losses", "army_points", "debt")
    headline = {"cvp": "CVP", "wins": "Wins", "draws": "Draws", "army_points": "Army points", "debt": "Debt"}
    tournament_events = (
        GameArranged,
        FormationRecruited,
        FormationAmended,
        ArmyChosen,
        CampaignLengthChanged,
        *SERIES_EVENTS,
    )
    match_events = (
        ArmyFielded,
        RosterFielded,
        WeatherRolled,
        CommandPointsRolled,
        PloyPlayed,
        StandsCounted,
        FormationRouted,
        FormationRallied,
        FormationDestroyed,
        *(action for mission in MISSIONS.values() for action in mission.actions),
        RoundEnded,
        GameConceded,
        GameReported,
        WinnerRuled,
    )

    def new_tournament(self) -> Club:
        return Club()

    def new_match(self, fixture: Terms) -> Game:
        return Game(fixture)

    def result(self, match: Game) -> GameResult:
        return game_result(match)

    def standings(self, tournament: Club, results: Results, head: Head) -> ClubStandings:
        return club_standings(tournament, results, head)

    def warnings(self, tournament: Club, results: Results) -> Sequence[str]:
        accounts = books_of(tournament, results).accounts.values() if tournament.campaign else ()
        return [warning for account in accounts for warning in account.warnings()]

    def tournament_view(
        self, tournament: Club, results: Results, outline: TournamentOutline, *, for_judge: bool
    ) -> ClubView:
        settings = ClubSettings(tournament.campaign, tournament.cvp_to_win, tournament.games, tournament.private)
        return ClubView(**vars(outline), settings=settings)

    def match_view(
        self, tournament: Club, match: Game, version: int, ignored: Sequence[Ignored], *, sealed: bool
    ) -> GameView:
        return game_view(match, self.match_outline(match, version, ignored))


MICROCOSMIC = MicroCosmic()
