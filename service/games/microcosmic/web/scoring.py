"""MicroCosmic's scoring page, and what it expects of a tap while it has no connection."""

from service.games.microcosmic.rules.game.endings import GameConceded, RoundEnded
from service.games.microcosmic.rules.game.losses import (
    FormationDestroyed,
    FormationRallied,
    FormationRouted,
    StandsCounted,
)
from service.games.microcosmic.rules.game.missions.breakthrough import FormationExited
from service.games.microcosmic.rules.game.missions.core import ResultDeclared
from service.games.microcosmic.rules.game.missions.escalating_engagement import FormationArrived
from service.games.microcosmic.rules.game.missions.snatch_and_grab import MarkerPickedUp
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.preparing import TerrainAssigned
from service.games.microcosmic.rules.game.rerolls import RerollUsed
from service.games.microcosmic.rules.game.weather import WeatherRolled
from service.games.microcosmic.web.board import board
from service.web.boards import Forecast
from service.web.series_scoring import SeriesScoring

ITS_OWN = ("owner", "formation")
GONE = (FormationDestroyed, FormationExited)
ON_THE_BOARD = Forecast((FormationArrived,), GONE, ITS_OWN)

SCORING = SeriesScoring(
    board,
    ends={RoundEnded.kind: "turn", GameConceded.kind: "play", ResultDeclared.kind: "play"},
    forecasts={
        TerrainAssigned: Forecast(until=(TerrainAssigned, CommandPointsRolled, RoundEnded)),
        WeatherRolled: Forecast((RoundEnded,), (WeatherRolled,)),
        CommandPointsRolled: Forecast((RoundEnded,), (CommandPointsRolled,)),
        PloyPlayed: Forecast((CommandPointsRolled,), (RoundEnded,)),
        FormationArrived: Forecast(until=(FormationArrived,), same=ITS_OWN),
        FormationRouted: Forecast((FormationArrived, FormationRallied), (FormationRouted, *GONE), ITS_OWN),
        FormationRallied: Forecast((FormationRouted,), (FormationRallied, *GONE), ITS_OWN),
        FormationDestroyed: ON_THE_BOARD,
        FormationExited: ON_THE_BOARD,
        RerollUsed: ON_THE_BOARD,
        StandsCounted: Forecast(until=(FormationDestroyed,), same=ITS_OWN),
        MarkerPickedUp: Forecast((FormationRouted, FormationDestroyed), (MarkerPickedUp,), ("marker",)),
    },
    turn_noun="round",
)
