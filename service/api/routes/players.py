from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response

from service.api.endpoints import ANYONE, TOURNAMENT, Call, Routes, answer
from service.commands import lookups, setting_up
from service.commands.setting_up import NewForce, NewPlayer
from service.rules.odyssey.tournament.views import ForceView, PlayerView
from service.rules.roles import Role

routes = Routes("Players", "Players and their forces. Dropping and rejoining are tournament events.")

PLAYERS = f"{TOURNAMENT}/players"
PLAYER = f"{PLAYERS}/<id:player>"
INVENTED_UNITS = [
    {
        "id": "pike",
        "chassis": "Pike",
        "variant": "PK-2",
        "type": "BM",
        "pv": 41,
        "size": 3,
        "armor": 6,
        "structure": 5,
        "damage": "4/4/1",
    },
    {"id": "mule", "chassis": "Mule", "type": "CV", "base_pv": 21, "skill": 3, "size": 2},
]


@dataclass(frozen=True)
class Players:
    players: Sequence[PlayerView]


@routes.operation(
    "POST",
    PLAYERS,
    access=Role.ORGANISER,
    body=NewPlayer,
    answers={201: PlayerView, 200: PlayerView},
    examples={"an invented player": {"value": {"id": "ada", "name": "Ada Kell"}}},
)
def register_player(call: Call, tournament: str, body: NewPlayer) -> Response:
    """Register a player

    Two players may have one name. A late player has no result in the rounds missed.
    """
    made = setting_up.register_player(call.service, call.caller, tournament, body)
    return answer(made.view, 201 if made.is_new else 200)


@routes.operation("GET", PLAYERS, access=ANYONE, answers={200: Players})
def list_players(call: Call, tournament: str) -> Response:
    """List the players, as they registered"""
    with call.service.reading(call.caller, tournament) as ledger:
        return answer(Players([PlayerView.of(entrant) for entrant in ledger.tournament.players.values()]))


@routes.operation("GET", PLAYER, access=ANYONE, answers={200: PlayerView})
def read_player(call: Call, tournament: str, player: str) -> Response:
    """Read a player"""
    with call.service.reading(call.caller, tournament) as ledger:
        return answer(PlayerView.of(lookups.entrant_of(ledger, player)))


@routes.operation(
    "PUT",
    f"{PLAYER}/force",
    access=Role.ORGANISER,
    body=NewForce,
    answers={200: ForceView},
    examples={"invented units": {"value": {"units": INVENTED_UNITS}}},
)
def submit_force(call: Call, tournament: str, player: str, body: NewForce) -> Response:
    """Submit or replace a player's force

    Every version stays in the log, and deployments already declared keep their cards.
    """
    return answer(setting_up.submit_force(call.service, call.caller, tournament, player, body))


@routes.operation("GET", f"{PLAYER}/force", access=ANYONE, answers={200: ForceView})
def read_force(call: Call, tournament: str, player: str) -> Response:
    """Read a player's force

    Until round 1 is paired, this takes a judge.
    """
    with call.service.reading(call.caller, tournament) as ledger:
        return answer(lookups.force_of(ledger, call.caller, player))
