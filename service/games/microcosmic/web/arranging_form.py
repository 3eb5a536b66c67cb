"""The form that arranges a game: who plays, which mission, and on what terms."""

from collections.abc import Sequence
from typing import Any

from marshmallow import ValidationError

from service.domain.event import Payload
from service.games.microcosmic.rules.climates import Climate
from service.games.microcosmic.rules.club.opponents import Opponents
from service.games.microcosmic.rules.club.state import Club
from service.games.microcosmic.rules.game.missions.index import MISSION_ROLL, MISSIONS, rolled_mission
from service.games.microcosmic.rules.optional_rules import OptionalRule
from service.games.microcosmic.state import ClubContext
from service.web.forms import Input, Values, by_name
from service.web.series_forms import OwnForm

MISSION_OPTIONS = [(name, mission.title) for name, mission in MISSIONS.items()]
OPTIONAL_RULES = [(rule.value, rule.label) for rule in OptionalRule]
D6 = [(face, str(face)) for face in range(1, 7)]
SIDES = range(1, 5)


def campaign_inputs(context: ClubContext) -> list[Input]:
    """Who plays a campaign game, and which mission."""
    sides = ["I attack", "My opponent attacks"] if context.player else ["The player", "The opponent"]
    return [*_pair_inputs(context), *_mission_inputs(context.tournament, sides)]


def _pair_inputs(context: ClubContext) -> list[Input]:
    """Of those who can play now. The best opponents come first."""
    club, opponents = context.tournament, Opponents(context.tournament, context.results)
    names = club.display_names()
    if context.player:
        choices = [(each, names[each]) for each in opponents.of(context.player)]
        return [Input("player", "", "hidden", value=context.player), Input("opponent", "Opponent", "select", choices)]
    choices = by_name(names, club.players if club.vacant_places() else opponents.free)
    if len(choices) < 2:
        return [Input("player", "Player", "select")]
    return [
        Input("player", "Player", "select", choices),
        Input("opponent", "Opponent", "select", choices, differs_from="player"),
    ]


def _mission_inputs(club: Club, sides: Sequence[str]) -> list[Input]:
    roll = MISSION_ROLL if club.campaign else "A D6 picks one of the six that are not the core mission."
    dice = ["First D6", "Second D6"] if club.campaign else ["D6"]
    return [
        Input("mission", "Mission", "select", MISSION_OPTIONS, hint=f"Or leave it, and roll. {roll}", required=False),
        *(Input("mission_roll", label, "select", D6, required=False, is_short=True) for label in dice),
        Input("attacking", "In Breakthrough, the attacker", "select", list(enumerate(sides, 1)), required=False),
    ]


def _side_inputs(context: ClubContext) -> list[Input]:
    club = context.tournament
    players = by_name(club.display_names(), club.present)
    if len(players) < 2:
        return [Input("side-1", "Side 1", "select")]
    shares = "Only if a team does not share evenly: each player's points, in the order above, with spaces between."
    return [
        Input("side-1", "Side 1", "checks", players, [context.player]),
        Input("side-2", "Side 2", "checks", players),
        *(
            Input(f"side-{side}", f"Side {side}, in a free-for-all", "select", players, required=False, is_short=True)
            for side in SIDES[2 : len(players)]
        ),
        Input("points", "Points a side", "number", hint="Usually 20 to 30."),
        *(
            Input(f"shares-{side}", f"Shares of side {side}", hint=shares, required=False)
            for side in SIDES[:2]
            if players[2:]
        ),
    ]


def _inputs(context: ClubContext) -> list[Input]:
    club = context.tournament
    climates = [(climate.value, climate.capitalize()) for climate in Climate]
    inputs = [Input("climate", "Climate (optional)", "select", climates, hint="To use the weather.", required=False)]
    places = [(match, f"{game.title}: {game.billing}") for match, game in club.vacant_places().items()]
    if places and not context.player:
        inputs += [Input("in_place_of", "In place of a cancelled game (optional)", "select", places, required=False)]
    if club.campaign:
        return [*campaign_inputs(context), *inputs]
    return [
        *_side_inputs(context),
        *_mission_inputs(club, ["Side 1", "Side 2"]),
        Input("command_points", "Command points", "checks", [("true", "Use them")]),
        *inputs,
        Input("optional_rules", "Optional rules", "checks", OPTIONAL_RULES, club.optional_rules),
    ]


def arranged(posted: Payload, values: Values, context: ClubContext) -> Payload:
    club = context.tournament
    seated = _pair(values) if club.campaign else _sides(values, context.player)
    sides: list[dict[str, Any]] = [
        {"id": f"side-{side}" if players[1:] else players[0], "players": players}
        for side, players in enumerate(seated, 1)
    ]
    posted = posted | {"match": club.free_id("g"), "sides": sides, "mission": _mission(posted, club)}
    if MISSIONS[posted["mission"]].has_attacker:
        if len(sides) > 2:
            raise ValidationError({"mission": ["Breakthrough has two sides. Choose another mission."]})
        if values.get("attacking") not in ("1", "2"):
            raise ValidationError({"attacking": ["The mission is Breakthrough. Say who attacks."]})
        posted["attacker"] = sides[int(values["attacking"]) - 1]["id"]
    if club.campaign:
        return posted
    return {"optional_rules": [], "shares": _shares(values, seated, posted.get("points")) or None} | posted


def _pair(values: Values) -> list[list[str]]:
    if values.get("player") == values.get("opponent"):
        raise ValidationError({"opponent": ["Choose another player."]})
    return [[values.get("player", "")], [values.get("opponent", "")]]


def _sides(values: Values, asker: str | None) -> list[list[str]]:
    sides = [list(filter(None, values.getlist(f"side-{side}"))) for side in SIDES]
    if empty := [side for side in SIDES[:2] if not sides[side - 1]]:
        raise ValidationError({f"side-{side}": ["Tick at least one player."] for side in empty})
    if asker and not any(asker in players for players in sides):
        raise ValidationError({"side-1": ["You can arrange only a game that you play in. Tick yourself."]})
    return list(filter(None, sides))


def _mission(posted: Payload, club: Club) -> str:
    dice = [die for die in posted.get("mission_roll", ()) if isinstance(die, int) and 1 <= die <= 6]
    mission = posted.get("mission") or rolled_mission(dice, in_campaign=club.campaign)
    if mission not in MISSIONS:
        raise ValidationError({"mission": [f"Choose one, or give the roll. {MISSION_ROLL * club.campaign}".strip()]})
    return str(mission)


def _shares(values: Values, seated: list[list[str]], points: object) -> dict[str, int]:
    """Where points do not divide evenly, the first players have one more."""
    shares = dict[str, int]()
    for side, players in enumerate(seated, 1):
        typed = values.get(f"shares-{side}", "").replace(",", " ").split()
        if typed and (len(typed) != len(players) or not all(each.isdecimal() and len(each) < 5 for each in typed)):
            raise ValidationError({f"shares-{side}": ["Give a whole number for each of this side's players, or none."]})
        if isinstance(points, int) and points % len(players):
            shares |= {each: (points + len(players) - 1 - place) // len(players) for place, each in enumerate(players)}
        shares |= zip(players, map(int, typed), strict=False)
    return shares


FORM = OwnForm(
    "Arrange a game",
    "It is then scored on its own page, or on paper. The organiser can cancel it.",
    "The game is arranged.",
    _inputs,
    complete=arranged,
    refusals_at={"wrong_mission_roll": "mission"},
)
