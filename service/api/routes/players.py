from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response

from service.api.endpoints import ANYONE, TOURNAMENT, Call, Routes, Upload, answer, body_bytes
from service.commands import forces, lookups, setting_up
from service.commands.setting_up import NewPlayer
from service.rules.odyssey.tournament.views import PlayerView
from service.rules.roles import Role

routes = Routes("Players", "Who plays. Dropping and rejoining are tournament events.")

PLAYERS = f"{TOURNAMENT}/players"
PLAYER = f"{PLAYERS}/<id:player>"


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


@routes.operation("POST", f"{PLAYERS}/import", access=Role.ORGANISER, body=Upload(), answers={201: Players})
def import_players(call: Call, tournament: str) -> Response:
    """Register everyone on a sign-up sheet, or nobody

    A spreadsheet with a Name or Player column, or names one to a line. Nothing but the names is kept. The same names
    again are answered for, and not registered twice.
    """
    return answer(Players(forces.import_players(call.service, call.caller, tournament, body_bytes())), 201)
