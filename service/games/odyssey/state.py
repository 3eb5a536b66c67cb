"""The shared types, filled in with this game's own."""

from service.games.odyssey.rules.match.result import MatchResult
from service.games.odyssey.rules.match.state import Match
from service.games.odyssey.rules.match.view import MatchView
from service.games.odyssey.rules.tournament.standings import Standings
from service.games.odyssey.rules.tournament.state import Tournament
from service.projections.state import TournamentState
from service.web.event_forms import MatchContext, TournamentContext

OdysseyState = TournamentState[Tournament, Match, MatchResult, Standings, MatchView]
OdysseyContext = TournamentContext[Tournament, MatchResult]
TableContext = MatchContext[Match, Tournament]
