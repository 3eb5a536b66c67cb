"""MicroCosmic's events as forms."""

from marshmallow import ValidationError

from service.games.microcosmic.rules.club.arranging import GameArranged
from service.games.microcosmic.rules.club.creating import CampaignLengthChanged
from service.games.microcosmic.rules.club.recruiting import ArmyChosen, FormationAmended, FormationRecruited
from service.games.microcosmic.rules.game import endings, fielding, losses, ploys, slips, weather
from service.games.microcosmic.rules.game.missions.breakthrough import FormationExited
from service.games.microcosmic.rules.game.missions.core import ResultDeclared
from service.games.microcosmic.rules.game.missions.escalating_engagement import FormationArrived
from service.games.microcosmic.rules.game.missions.snatch_and_grab import MarkerPickedUp
from service.games.microcosmic.state import ClubContext, GameContext
from service.games.microcosmic.web.choices import club_options, game_options
from service.web import series
from service.web.schema_forms import Guide, Posted, id_for

HINTS = {
    f"{losses.StandsCounted.kind}/stands": "With none left, use Destroy instead.",
    weather.WeatherRolled.kind: "The weather of the round about to be played.",
    "attacker": "Only in Breakthrough: a player of the attacking side.",
    "points": "The limit of each side.",
    "command_points": "Whether to use them.",
}
LABELS = {
    "cvp_to_win": "Campaign victory points to win",
    "games": "Or the number of games",
    "points": "Points",
    "by": "Credited to",
    "cancels": "Cancels the ploy of (optional)",
}


def _complete_for_the_club(posted: Posted, context: ClubContext) -> Posted:
    if posted["type"] == FormationAmended.kind:
        posted["player"], _, posted["formation"] = posted.get("formation", "").partition("/")
    if posted["type"] == FormationRecruited.kind:
        return posted | {"formation": id_for(posted.get("name", ""))}
    if posted["type"] != GameArranged.kind:
        return posted
    posted = series.with_ids(posted, context, "g")
    teams = (side["id"] for side in posted["sides"] if "id" in side and posted.get("attacker") in side["players"])
    return posted | {"attacker": next(teams, posted.get("attacker"))}


def _complete_for_a_game(posted: Posted, _context: GameContext) -> Posted:
    if "formation" in posted:
        posted["owner"], _, posted["formation"] = posted["formation"].partition("/")
    if posted["type"] == fielding.RosterFielded.kind:
        mine = f"{posted.get('player')}/"
        for name in ("formations", "reserves"):
            if not all(each.startswith(mine) for each in posted.get(name, ())):
                raise ValidationError({name: ["Tick only that player's formations. Each roster is fielded by itself."]})
            posted[name] = [each.removeprefix(mine) for each in posted.get(name, ())]
    if posted["type"] == fielding.ArmyFielded.kind:
        posted["formations"] = [{"id": id_for(each.get("name", ""))} | each for each in posted["formations"]]
        posted["reserves"] = [id_for(name) for name in posted.get("reserves", ())]
    return posted


TOURNAMENT_FORMS = series.tournament_forms(
    {
        FormationRecruited: "Recruit a formation",
        FormationAmended: "Amend a formation",
        ArmyChosen: "Choose a player's army",
        GameArranged: "Arrange a game",
        CampaignLengthChanged: "Change the campaign's length",
    },
    Guide(club_options, _complete_for_the_club, HINTS, LABELS),
    "game",
)
MATCH_FORMS = series.match_forms(
    {
        fielding.ArmyFielded: "Field an army",
        fielding.RosterFielded: "Field a roster",
        weather.WeatherRolled: "Roll the weather",
        ploys.CommandPointsRolled: "Roll command points",
        ploys.PloyPlayed: "Play a ploy",
        losses.StandsCounted: "Count stands",
        losses.FormationRouted: "Rout",
        losses.FormationRallied: "Rally",
        losses.FormationDestroyed: "Destroy",
        FormationArrived: "Arrive",
        FormationExited: "Leave the board",
        MarkerPickedUp: "Pick up a marker",
        ResultDeclared: "Declare the result",
        endings.RoundEnded: "End the round",
        endings.GameConceded: "Concede",
        slips.GameReported: "Report the result",
    },
    Guide(game_options, _complete_for_a_game, HINTS, LABELS),
)
