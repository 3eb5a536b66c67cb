"""What each of MicroCosmic's forms offers to choose, and which forms suit a game now."""

from collections.abc import Callable, Mapping

from service.domain.event import AnyEvent
from service.domain.ruleset import Kinds
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.endings import FIRST_ROUND_TO_CONCEDE, GameConceded, RoundEnded
from service.games.microcosmic.rules.game.fielding import ArmyFielded, RosterFielded
from service.games.microcosmic.rules.game.losses import (
    FormationDestroyed,
    FormationRallied,
    FormationRouted,
    StandsCounted,
)
from service.games.microcosmic.rules.game.missions.breakthrough import FormationExited
from service.games.microcosmic.rules.game.missions.escalating_engagement import FormationArrived
from service.games.microcosmic.rules.game.missions.index import MISSIONS
from service.games.microcosmic.rules.game.missions.snatch_and_grab import MarkerPickedUp
from service.games.microcosmic.rules.game.ploys import CommandPointsRolled, PloyPlayed
from service.games.microcosmic.rules.game.slips import GameReported
from service.games.microcosmic.rules.game.state import Game
from service.games.microcosmic.rules.game.troops import Fate, Fielded
from service.games.microcosmic.rules.game.weather import WeatherRolled
from service.games.microcosmic.state import ClubContext, GameContext
from service.web import series
from service.web.field_inputs import LEFT_OUT, Options

MISSION_OPTIONS = [(name, mission.title) for name, mission in MISSIONS.items()]

ON_THE_BOARD = (Fate.STEADY, Fate.ROUTED)
FORMATIONS: Mapping[type[AnyEvent], Callable[[Game, Fielded], bool]] = {
    StandsCounted: lambda _, each: each.fate in (*ON_THE_BOARD, Fate.EXITED),
    FormationRouted: lambda _, each: each.fate is Fate.STEADY,
    FormationRallied: lambda _, each: each.fate is Fate.ROUTED,
    FormationDestroyed: lambda _, each: each.fate in ON_THE_BOARD,
    FormationArrived: lambda _, each: each.fate is Fate.IN_RESERVE,
    FormationExited: lambda game, each: each.fate in ON_THE_BOARD and each.side == game.fixture.attacker,
    MarkerPickedUp: lambda _, each: each.fate is Fate.STEADY and not each.formation.aircraft,
}


def club_options(kind: type[AnyEvent], context: ClubContext) -> dict[str, Options]:
    club = context.tournament
    options = series.tournament_options(kind, context)
    players = options["player"]
    options |= {"mission": MISSION_OPTIONS, "attacker": players, "formation": LEFT_OUT, "shares": players}
    options["in_place_of"] = [(match, f"{game.title}: {game.billing}") for match, game in club.vacant_places().items()]
    if kind is ArmyChosen:
        options["player"] = [option for option in players if not club.players[option[0]].army]
    if kind is FormationAmended:
        options |= {"player": LEFT_OUT, "formation": _rosters(club, club.display_names())}
    if club.campaign:
        options |= {
            "sides": [("0", "Side 1"), ("1", "Side 2")],
            "sides/name": LEFT_OUT,
            "points": LEFT_OUT,
            "shares": LEFT_OUT,
            "command_points": LEFT_OUT,
        }
    return options


def _rosters(club: Club, names: Mapping[str, str]) -> Options:
    return [
        (f"{player}/{recruit.formation.id}", f"{name}'s {recruit.formation.name}")
        for player, name in names.items()
        for recruit in club.player(player).recruits
    ]


def game_options(kind: type[AnyEvent], context: GameContext) -> dict[str, Options]:
    """A formation is chosen together with its owner, as `ada/spears`."""
    game = context.state
    terms, options = game.fixture, series.match_options(game.fixture)
    options |= {
        "owner": LEFT_OUT,
        "formation": _formations(kind, game),
        "formations/id": LEFT_OUT,
        "by": options["side"] if len(terms.sides) > 2 else LEFT_OUT,
        "cancels": options["player"] if len(terms.players) > 2 else LEFT_OUT,
        "markers": options["side"] if game.mission.markers else LEFT_OUT,
    }
    if kind is GameReported:
        options |= {"stands": LEFT_OUT, "never_arrived": LEFT_OUT}
    to_field = {player: name for player, name in terms.names.items() if player not in game.armies}
    if kind in (ArmyFielded, RosterFielded):
        options["player"] = list(to_field.items())
    if kind is RosterFielded:
        options |= dict.fromkeys(("formations", "reserves"), _rosters(context.tournament, to_field))
    if not game.mission.has_reserves:
        options["reserves"] = LEFT_OUT
    return options


def _formations(kind: type[AnyEvent], game: Game) -> Options:
    suits = FORMATIONS.get(kind)
    return [("/".join(each.key), game.describe(each)) for each in game.troops if suits and suits(game, each)]


def offered_in(game: Game) -> Kinds:
    terms = game.fixture
    awaits_weather = terms.climate is not None and len(game.weather_levels) < game.turn
    awaits_points = terms.command_points and len(game.purses.rolls) < game.turn
    may_concede = len(terms.sides) == 2 and (not terms.in_campaign or game.turn >= FIRST_ROUND_TO_CONCEDE)
    actions: Kinds = [StandsCounted, FormationRouted, FormationRallied, FormationDestroyed, *game.mission.actions]
    suits: dict[type[AnyEvent], bool] = {
        RosterFielded if terms.in_campaign else ArmyFielded: not game.all_fielded,
        WeatherRolled: awaits_weather,
    }
    if game.all_fielded:
        suits |= {CommandPointsRolled: awaits_points, PloyPlayed: terms.command_points and not awaits_points}
        suits |= {kind: kind not in FORMATIONS or bool(_formations(kind, game)) for kind in actions}
        suits |= {RoundEnded: not (awaits_weather or awaits_points), GameConceded: may_concede}
    suits[GameReported] = not terms.in_campaign  # a campaign's has a page of its own
    return [kind for kind, does in suits.items() if does]
