"""MicroCosmic's events as forms."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError

from service.rules.event import Event
from service.rules.microcosmic.club.arranging import GameArranged
from service.rules.microcosmic.club.founding import CampaignLengthChanged
from service.rules.microcosmic.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.rules.microcosmic.club.state import Club
from service.rules.microcosmic.game.endings import GameConceded, RoundEnded
from service.rules.microcosmic.game.fielding import ArmyFielded, RosterFielded
from service.rules.microcosmic.game.losses import FormationDestroyed, FormationRallied, FormationRouted, StandsCounted
from service.rules.microcosmic.game.missions.breakthrough import FormationExited
from service.rules.microcosmic.game.missions.catalogue import MISSIONS
from service.rules.microcosmic.game.missions.core import ResultDeclared
from service.rules.microcosmic.game.missions.escalating_engagement import FormationArrived
from service.rules.microcosmic.game.missions.snatch_and_grab import MarkerPickedUp
from service.rules.microcosmic.game.ploys import CommandPointsRolled, PloyPlayed
from service.rules.microcosmic.game.slips import GameReported
from service.rules.microcosmic.game.state import Game
from service.rules.microcosmic.game.weather import WeatherRolled
from service.rules.ruleset import Kinds
from service.web import series
from service.web.acts import MatchAtHand, TournamentAtHand
from service.web.event_forms import LEFT_OUT, Guide, Options, Posted, id_for

MISSION_OPTIONS = [(name, mission.title) for name, mission in MISSIONS.items()]


def _club_options(kind: type[Event[Any]], at_hand: TournamentAtHand) -> dict[str, Options]:
    club: Club = at_hand.tournament
    options = series.tournament_options(kind, at_hand)
    players = options["player"]
    options |= {"mission": MISSION_OPTIONS, "attacker": players, "formation": LEFT_OUT, "shares": players}
    options["in_place_of"] = [(match, f"{game.title}: {game.billing}") for match, game in club.vacant_places().items()]
    if kind is ArmyChosen:
        options["player"] = [option for option in players if not club.players[option[0]].army]
    if kind is FormationAmended:
        options |= {"player": LEFT_OUT, "formation": _rosters(club, club.display_names())}
    if club.campaign:
        options |= {
            "sides": [("0", "First side"), ("1", "Second side")],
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
        for recruit in club.players[player].recruits
    ]


def _complete_for_the_club(posted: Posted, at_hand: TournamentAtHand) -> Posted:
    if posted["type"] == FormationAmended.kind:
        posted["player"], _, posted["formation"] = posted.get("formation", "").partition("/")
    if posted["type"] == FormationRecruited.kind:
        return posted | {"formation": id_for(posted.get("name", ""))}
    if posted["type"] != GameArranged.kind:
        return posted
    posted = series.with_ids(posted, at_hand, "g")
    teams = (side["id"] for side in posted["sides"] if "id" in side and posted.get("attacker") in side["players"])
    return posted | {"attacker": next(teams, posted.get("attacker"))}


def _game_options(kind: type[Event[Any]], at_hand: MatchAtHand) -> dict[str, Options]:
    """A formation is chosen together with its owner, as `ada/spears`."""
    game: Game = at_hand.state
    terms, options = game.fixture, series.match_options(game.fixture)
    options |= {
        "owner": LEFT_OUT,
        "formation": [(f"{each.owner}/{each.formation.id}", game.describe(each)) for each in game.troops],
        "formations/id": LEFT_OUT,
        "by": options["side"] if len(terms.sides) > 2 else LEFT_OUT,
        "cancels": options["player"] if len(terms.players) > 2 else LEFT_OUT,
        "markers": options["side"] if game.mission.markers else LEFT_OUT,
    }
    if kind is GameReported:
        options |= {"stands": LEFT_OUT, "never_arrived": LEFT_OUT}
    if kind is RosterFielded:
        options |= dict.fromkeys(("formations", "reserves"), _rosters(at_hand.tournament, terms.names))
    if not game.mission.has_reserves:
        options["reserves"] = LEFT_OUT
    return options


def _complete_for_a_game(posted: Posted, _at_hand: MatchAtHand) -> Posted:
    if "formation" in posted:
        posted["owner"], _, posted["formation"] = posted["formation"].partition("/")
    if posted["type"] == RosterFielded.kind:
        mine = f"{posted.get('player')}/"
        for name in ("formations", "reserves"):
            if not all(each.startswith(mine) for each in posted.get(name, ())):
                raise ValidationError({name: ["Tick only that player's formations. Each roster is fielded by itself."]})
            posted[name] = [each.removeprefix(mine) for each in posted.get(name, ())]
    if posted["type"] == ArmyFielded.kind:
        posted["formations"] = [{"id": id_for(each.get("name", ""))} | each for each in posted["formations"]]
        posted["reserves"] = [id_for(name) for name in posted.get("reserves", ())]
    return posted


def offered_in(game: Game) -> Kinds:
    terms = game.fixture
    weather = [WeatherRolled] if terms.climate else []
    report = [] if terms.in_campaign else [GameReported]  # a campaign's has a page of its own
    if not game.all_fielded:
        return [RosterFielded if terms.in_campaign else ArmyFielded, *weather, *report]
    ploys: Kinds = [CommandPointsRolled, PloyPlayed] if terms.command_points else []
    losses: Kinds = [StandsCounted, FormationRouted, FormationRallied, FormationDestroyed]
    return [*weather, *ploys, *losses, *game.mission.actions, RoundEnded, GameConceded, *report]


TOURNAMENT_ACTS = series.tournament_acts(
    {
        FormationRecruited: "Recruit a formation",
        FormationAmended: "Amend a formation",
        ArmyChosen: "Choose a player's army",
        GameArranged: "Arrange a game",
        CampaignLengthChanged: "Change the campaign's length",
    },
    Guide(_club_options, _complete_for_the_club),
    "game",
)
MATCH_ACTS = series.match_acts(
    {
        ArmyFielded: "Field an army",
        RosterFielded: "Field a roster",
        WeatherRolled: "Roll the weather",
        CommandPointsRolled: "Roll command points",
        PloyPlayed: "Play a ploy",
        StandsCounted: "Count stands",
        FormationRouted: "Rout",
        FormationRallied: "Rally",
        FormationDestroyed: "Destroy",
        FormationArrived: "Arrive",
        FormationExited: "Leave the board",
        MarkerPickedUp: "Pick up a marker",
        ResultDeclared: "Declare the result",
        RoundEnded: "End the round",
        GameConceded: "Concede",
        GameReported: "Report the result",
    },
    Guide(_game_options, _complete_for_a_game, {"winner": ""}),
)
