"""MicroCosmic, as the log sees it."""

from collections.abc import Iterable, Sequence

from service.domain.ruleset import Views
from service.domain.series.events import ResultChallenged, WinnerRuled
from service.domain.series.ruleset import SERIES_EVENTS, MeetingSummary, SeriesPlayerView, SeriesRuleset
from service.domain.views import Ignored, Objective, TournamentOutline
from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.books import Results, books_of, leaders, uncounted
from service.games.microcosmic.rules.club.creating import RULESET, CampaignLengthChanged, ClubFounded
from service.games.microcosmic.rules.club.membership import CampaignLeft, OptionalRulesAgreed
from service.games.microcosmic.rules.club.opponents import Opponents
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.club.views import ClubSettings, ClubStandings, ClubView, club_standings
from service.games.microcosmic.rules.game import endings, fielding, losses, ploys, preparing, rerolls, slips, weather
from service.games.microcosmic.rules.game.candidates import candidates
from service.games.microcosmic.rules.game.facts import GameFacts
from service.games.microcosmic.rules.game.missions.index import MISSIONS
from service.games.microcosmic.rules.game.result import GameResult, game_result
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.view import GameView, game_view


class MicroCosmic(SeriesRuleset[Club, Game, GameResult, ClubStandings, GameView]):
    id = RULESET
    name = "MicroCosmic"
    summary = "Missions, command points and weather, in separate games or a campaign with rosters."
    creation = ClubFounded
    facts = GameFacts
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
        CampaignLeft,
        OptionalRulesAgreed,
        *SERIES_EVENTS,
    )
    match_events = (
        fielding.ArmyFielded,
        fielding.RosterFielded,
        preparing.TerrainAssigned,
        preparing.FormationsCombined,
        weather.WeatherRolled,
        ploys.CommandPointsRolled,
        ploys.PloyPlayed,
        rerolls.RerollUsed,
        losses.StandsCounted,
        losses.FormationRouted,
        losses.FormationRallied,
        losses.FormationDestroyed,
        *(action for mission in MISSIONS.values() for action in mission.actions),
        endings.RoundEnded,
        endings.GameConceded,
        slips.GameReported,
        ResultChallenged,
        WinnerRuled,
    )

    new_tournament = Club
    new_match = Game
    result = staticmethod(game_result)
    standings = staticmethod(club_standings)
    candidates = staticmethod(candidates)

    def objectives(self, match: Game) -> Iterable[Objective]:
        return match.mission.objectives(match.troops)

    def champions_if_ended_now(self, tournament: Club, results: Results) -> tuple[str, ...]:
        if not (tournament.campaign and tournament.meetings):
            return ()
        books = books_of(tournament, results)
        return () if books.champions else leaders(books.accounts)

    def warnings(self, tournament: Club, results: Results) -> Sequence[str]:
        accounts = books_of(tournament, results).accounts.values() if tournament.campaign else ()
        return [
            *(warning for each in accounts for warning in each.warnings()),
            *uncounted(tournament.meetings, results),
        ]

    def tournament_view(
        self, tournament: Club, results: Results, outline: TournamentOutline, *, for_judge: bool
    ) -> ClubView:
        settings = ClubSettings(
            tournament.campaign,
            tournament.cvp_to_win,
            tournament.games,
            tournament.private,
            tournament.games_each,
            tournament.optional_rules,
            **tournament.venue.venue_fields(),
        )
        return ClubView(**vars(outline), settings=settings, suggested_games=Opponents(tournament, results).suggested())

    def match_view(
        self, tournament: Club, match: Game, version: int, ignored: Sequence[Ignored], *, sealed: bool
    ) -> GameView:
        return game_view(match, self.match_outline(match, version, ignored))


MICROCOSMIC = MicroCosmic()
