"""The state of one of this game's tournaments."""

from service.games.odyssey.rules.match.result import MatchResult
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.match.view import MatchView
from service.games.odyssey.rules.tournament.standings import Standings
from service.games.odyssey.rules.tournament.state import Tournament
from service.projections.state import TournamentState

OdysseyState = TournamentState[Tournament, Match, MatchResult, Standings, MatchView]
