"""The state of one of this game's tournaments."""

from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.club.views import ClubStandings
from service.games.microcosmic.rules.game.result import GameResult
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.view import GameView
from service.projections.state import TournamentState

ClubState = TournamentState[Club, Game, GameResult, ClubStandings, GameView]
