"""The state of one of this game's tournaments."""

from service.domain.series.ruleset import MeetingResult
from service.games.battalion.rules.creating import BattleSeries
from service.games.battalion.rules.ruleset import BattalionStandings
from service.games.battalion.rules.state import Battle
from service.games.battalion.rules.view import BattleView
from service.projections.state import TournamentState

BattalionState = TournamentState[BattleSeries, Battle, MeetingResult, BattalionStandings, BattleView]
