"""The shared types, filled in with this game's own."""

from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.club.views import ClubStandings
from service.games.microcosmic.rules.game.result import GameResult
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.view import GameView
from service.projections.state import TournamentState
from service.web.event_forms import MatchContext, TournamentContext

ClubState = TournamentState[Club, Game, GameResult, ClubStandings, GameView]
ClubContext = TournamentContext[Club, GameResult]
GameContext = MatchContext[Game, Club, GameResult]
