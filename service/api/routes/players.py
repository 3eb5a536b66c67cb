from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from flask import Response, request

from service.api.endpoints import TOURNAMENT, Routes, answer
from service.api.reading import reads
from service.api.shapes import Upload, any_rulesets, each_rulesets
from service.commands import lookups, setting_up, signing_up
from service.commands.setting_up import NewPlayer
from service.domain.fields import about
from service.domain.roles import Role
from service.http.calls import Call
from service.http.queries import SheetOptions
from service.imports.sign_ups.reading import SkippedRow, read_sign_ups
from service.projections.state import TournamentState

routes = Routes("Players", "Who plays. What else can happen to a player is a tournament event.")

PLAYERS = f"{TOURNAMENT}/players"
PLAYER = f"{PLAYERS}/<id:player>"
PLAYER_VIEWS = each_rulesets("player")


@dataclass(frozen=True)
class Players:
    players: Sequence[Annotated[object, any_rulesets("player")]]


@dataclass(frozen=True)
class SheetPlayers(Players):
    skipped: Annotated[Sequence[SkippedRow], about("Every row that registers nobody new, and why.")]


@routes.operation(
    "POST",
    PLAYERS,
    access=Role.ORGANISER,
    body=NewPlayer,
    answers={201: PLAYER_VIEWS, 200: PLAYER_VIEWS},
    examples={"an invented player": {"value": {"id": "ada", "name": "Ada Kell", "club": "Northgate Lancers"}}},
)
def register_player(call: Call, body: NewPlayer) -> Response:
    """Register a player

    Two players may have one name. A late player has no result in the matches missed.
    """
    made = setting_up.register_player(*call, body)
    return answer(made.view, 201 if made.is_new else 200)


@reads(routes, PLAYERS, Players)
def list_players(call: Call, state: TournamentState) -> Players:
    """List the players, as they registered"""
    return Players([state.ruleset.player_view(entrant) for entrant in state.tournament.players.values()])


@reads(routes, PLAYER, PLAYER_VIEWS)
def read_player(call: Call, state: TournamentState, player: str) -> object:
    """Read a player"""
    return state.ruleset.player_view(lookups.player_of(state, player))


@routes.operation(
    "POST",
    f"{PLAYERS}/import",
    access=Role.ORGANISER,
    body=Upload(),
    query=SheetOptions,
    answers={201: SheetPlayers, 200: SheetPlayers},
)
def import_players(call: Call, dry_run: bool, encoding: str | None) -> Response:
    """Register everyone on a sign-up sheet, or nobody

    A spreadsheet with a Name or Player column, or names one to a line. Nothing is kept but the names, and the clubs
    of a Club column. The same names again are answered for, and not registered twice. A dry run answers 200.
    """
    made = signing_up.register_sheet(*call, read_sign_ups(request.get_data(), encoding), dry_run=dry_run)
    return answer(SheetPlayers(made.players, made.skipped), 200 if dry_run else 201)
