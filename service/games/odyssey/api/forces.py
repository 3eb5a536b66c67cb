from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response, request
from marshmallow import ValidationError, fields, validate, validates_schema

from reports.force import render_force, render_forces
from reports.sheet import Paper
from service.api.endpoints import PDF, TOURNAMENT, Routes, answer, download
from service.api.operations import Upload
from service.api.routes.players import PLAYER
from service.domain.fields import Id
from service.domain.roles import Role
from service.games.odyssey.commands import forces
from service.games.odyssey.lists.own_json import NewForce
from service.games.odyssey.presenters.force import sheet_for_the_table
from service.games.odyssey.rules.forces.check import ForceReport
from service.games.odyssey.rules.formats.index import DEFAULT, SHIPPED
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.views import ForceView
from service.http.calls import ANYONE, Call, OrPlayer
from service.http.queries import ListOptions, Printing
from service.schemas.derived import request_field

routes = Routes(
    "Forces",
    "Alpha Strike lists, checked against every rule of a format. A list is Warledger's JSON, a spreadsheet, "
    "pasted text, a printed force as PDF, or the export of MekBay, Jeff's BattleTech Tools or Terminal. "
    "The bytes tell which, whatever the content type.",
    ODYSSEY,
)

FORCE = f"{PLAYER}/force"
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
EXAMPLES = {"invented units": {"value": {"units": INVENTED_UNITS}}}


class CheckOptions(ListOptions):
    format_ = fields.String(
        data_key="format",
        load_default=None,
        validate=validate.OneOf(SHIPPED),
        metadata={"description": "A shipped format. By default, Odyssey 350."},
    )
    of = request_field(
        Id, data_key="tournament", load_default=None, metadata={"description": "Use this tournament's format instead."}
    )

    @validates_schema
    def _not_both(self, data: dict[str, object], **_: object) -> None:
        if data["format_"] and data["of"]:
            raise ValidationError("Give a format or a tournament, not both.", "format")


@dataclass(frozen=True)
class ForceVersions:
    versions: Sequence[ForceView]


@routes.operation(
    "POST",
    "/forces/check",
    access=ANYONE,
    body=Upload(NewForce),
    query=CheckOptions,
    answers={200: ForceReport},
    costly=True,
    examples=EXAMPLES,
)
def check_force(call: Call, format_: str | None, of: str | None, **options: str | None) -> Response:
    """Check a list, and store nothing"""
    call.require_ruleset(of, ODYSSEY)
    rules = forces.format_of(call.service, call.caller, of) if of else SHIPPED[format_ or DEFAULT]
    return answer(forces.check_list(call.service, rules, forces.ListFile(request.get_data(), **options)))


@routes.operation(
    "PUT",
    FORCE,
    access=OrPlayer(Role.ORGANISER),
    body=Upload(NewForce),
    query=ListOptions,
    answers={200: ForceView},
    costly=True,
    examples=EXAMPLES,
)
def submit_force(call: Call, tournament: str, player: str, **options: str | None) -> Response:
    """Submit or replace a player's force

    An illegal force is stored and flagged. Every version stays in the log, and deployments already declared keep
    their cards. A player may submit their own, 20 times at most, until round 1 is paired.
    """
    file = forces.ListFile(request.get_data(), **options)
    return answer(forces.submit_list(call.service, call.caller, tournament, player, file))


@routes.operation("GET", FORCE, access=ANYONE, answers={200: ForceView})
def read_force(call: Call, tournament: str, player: str) -> Response:
    """Read a player's force

    Until round 1 is paired, this takes a judge, or the player's own token.
    """
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        return answer(forces.force_of(state, call.caller, player))


@routes.operation("GET", f"{FORCE}/versions", access=ANYONE, answers={200: ForceVersions})
def list_force_versions(call: Call, tournament: str, player: str) -> Response:
    """List every force that a player has submitted, oldest first

    Until round 1 is paired, this takes a judge, or the player's own token.
    """
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        return answer(ForceVersions(forces.force_versions(state, call.caller, player)))


@routes.operation("GET", f"{FORCE}.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_force(call: Call, tournament: str, player: str, as_of: int | None, paper: Paper) -> Response:
    """Print a player's force sheet

    Until round 1 is paired, this takes a judge, or the player's own token.
    """
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        sheet = sheet_for_the_table(state, player, forces.force_of(state, call.caller, player))
    return download(render_force(sheet, paper), PDF, f"{tournament}-{player}-force.pdf")


@routes.operation("GET", f"{TOURNAMENT}/forces.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_forces(call: Call, tournament: str, as_of: int | None, paper: Paper) -> Response:
    """Print every player's force sheet, by name

    Until round 1 is paired, this takes a judge.
    """
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        sheets = [sheet_for_the_table(state, *each) for each in forces.every_force(state, call.caller).items()]
    return download(render_forces(sheets, paper), PDF, f"{tournament}-forces.pdf")
