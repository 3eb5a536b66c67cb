"""The shared types, filled in with this game's own."""

from service.domain.series.ruleset import MeetingResult
from service.games.battalion.rules.creating import BattleSeries
from service.games.battalion.rules.ruleset import BattalionStandings
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.view import BattleView
from service.projections.state import TournamentState
from service.web.event_forms import MatchContext, TournamentContext

BattalionState = TournamentState[BattleSeries, Battle, MeetingResult, BattalionStandings, BattleView]
BattalionContext = TournamentContext[BattleSeries, MeetingResult]
BattleContext = MatchContext[Battle, BattleSeries]
