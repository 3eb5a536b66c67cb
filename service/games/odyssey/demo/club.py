"""A club night in play under house rules, scored on the players' phones, and a tournament that is open for sign-up."""

from dataclasses import replace
from decimal import Decimal
from itertools import cycle
from random import Random

from service.commands import cards, invitations
from service.commands.access import ADMIN, Caller
from service.commands.demos import TIME_ZONE, VENUE, Demo, Desk
from service.commands.invitations import NewSignUp
from service.domain.roles import Actor, Role
from service.games.odyssey.commands import rounds
from service.games.odyssey.demo.armies import CLUBS, PLAYERS, hand_in_a_force
from service.games.odyssey.rules.formats.index import resolve
from service.games.odyssey.rules.match.contests import ResultContested
from service.games.odyssey.rules.match.reports import ResultReported
from service.games.odyssey.rules.match.slip_scores import SlipScore
from service.games.odyssey.rules.match.slips import SlipSubmitted
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.settings import Level, SettingsChoice
from service.games.odyssey.rules.tournament.creating import TournamentCreated
from service.games.odyssey.rules.tournament.planning import RoundRequest

HOUSE_RULES = {
    "name": "Kestworth house rules",
    "scenarios": ["bunkers", "stand_up_fight", "salvage_run"],
    "scoring": {"draws": True, "points": {"win": 3, "draw": 1, "loss": 0}},
    "scenario": {
        "salvage_run": {
            "title": "Salvage Run",
            "objectives": [
                {"id": "crate", "name": "A crate", "points": 1, "kind": "scored", "times": 2},
                {"id": "yard", "name": "The yard", "points": 2, "kind": "held"},
            ],
        }
    },
}
MEMBERS = ("ada", "bo", "carys", "esi", "farid", "greta", "jonah", "quinn")
SETTINGS = SettingsChoice(seed=300, swiss_rounds=3, venue=VENUE, time_zone=TIME_ZONE)


def _club_night(desk: Desk) -> None:
    dice = Random(SETTINGS.seed)
    desk.register({player: PLAYERS[player] for player in MEMBERS})
    for player in MEMBERS:
        hand_in_a_force(desk, player, dice)

    _pair(desk, "bunkers", "ada carys", "bo esi", "farid jonah", "greta quinn")
    _report(desk, "r1-t1", "ada carys", ada=(3, 162), carys=(1, 88))
    _report(desk, "r1-t2", "esi bo", bo=(4, 190), esi=(2, 104))
    _report(desk, "r1-t3", "farid jonah", farid=(2, 121), jonah=(2, 97))
    _report(desk, "r1-t4", "greta quinn", greta=(1, 110), quinn=(1, 126))

    _pair(desk, "salvage_run", "ada bo", "farid greta", "jonah quinn", "carys esi")
    _report(desk, "r2-t1", "ada", ada=(3, 140), bo=(2, 115))  # which Bo has yet to confirm
    _report(desk, "r2-t2", "farid greta", farid=(1, 72), greta=(4, 171))
    desk.post("r2-t3", SlipSubmitted("quinn", _scores(jonah=(1, 69), quinn=(3, 183))))
    reason = "The slip has our scores the wrong way round."
    desk.post("r2-t3", ResultContested("jonah"), by=desk.phone_of("jonah"), reason=reason)


def _pair(desk: Desk, scenario: str, *tables: str) -> None:
    pairs = tuple((one, other) for one, other in map(str.split, tables))
    rounds.pair_round(desk.service, ADMIN, desk.tournament, RoundRequest(scenario, pairs))


def _scores(**figures: tuple[int, int]) -> dict[str, SlipScore]:
    """Each player's figures are their OP and MOV."""
    return {player: SlipScore(points, Decimal(mov)) for player, (points, mov) in figures.items()}


def _report(desk: Desk, match: str, reporters: str, **figures: tuple[int, int]) -> None:
    (least, _), (most, leader) = sorted((points, player) for player, (points, _) in figures.items())
    winner, scores = leader if most > least else None, _scores(**figures)
    for player in reporters.split():
        desk.post(match, ResultReported(player, winner, scores, draw=not winner), by=desk.phone_of(player))


def _sign_up(desk: Desk) -> None:
    cards.open_door(desk.service, ADMIN, desk.tournament)
    invited = Caller(Actor("demo-door", "Sign-up", Role.INVITATION), desk.tournament)
    for player, club in zip(("ines", "kavya", "lukasz", "orla", "pablo"), cycle(CLUBS)):
        invitations.sign_up(desk.service, invited, desk.tournament, NewSignUp(name=PLAYERS[player], club=club))


_NIGHT = TournamentCreated(
    name="Demo Club Night (invented players)", level=Level.CASUAL, settings=SETTINGS, format=resolve(HOUSE_RULES)
)
_CUP = TournamentCreated(name="Demo Cup (invented players)", settings=replace(SETTINGS, max_players=16, clubs_apart=1))

CLUB_NIGHT = Demo(
    "demo-club",
    ODYSSEY,
    _NIGHT,
    _club_night,
    {"Round in play": "/t/demo-club/console", "Player's card": "/t/demo-club/console/players/bo/card"},
)
SIGN_UP = Demo("demo-cup", ODYSSEY, _CUP, _sign_up, {"Open sign-up": "/t/demo-cup/console/players/sign-up/code"})
