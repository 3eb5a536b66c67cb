from flask import Response, request
from marshmallow import ValidationError, fields, validate, validates_schema

from reports.force import render_force, render_forces
from reports.force_view import ForceSheet
from service.api.endpoints import TOURNAMENT, Routes, answer
from service.api.reading import prints, reads
from service.api.routes.players import PLAYER
from service.api.shapes import Upload, list_of
from service.domain.fields import Id
from service.domain.roles import Role
from service.games.odyssey.commands import forces
from service.games.odyssey.lists.own_json import NewForce
from service.games.odyssey.presenters.force import sheet_for_the_table
from service.games.odyssey.rules.forces.check import ForceReport
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.formats.index import DEFAULT, SHIPPED
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.views import ForceView
from service.games.odyssey.state import OdysseyState
from service.http.calls import ANYONE, Call, OrPlayer
from service.http.queries import ListOptions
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


@routes.operation(
    "POST",
    "/forces/check",
    access=ANYONE,
    body=Upload(NewForce),
    query=CheckOptions,
    answers={200: ForceReport},
    also_refuses=[404],
    costly=True,
    examples=EXAMPLES,
)
def check_force(call: Call, format_: str | None, of: str | None, **options: str | None) -> Response:
    """Check a list, and store nothing"""
    rules = _format_of(Call(call.service, call.caller, of)) if of else SHIPPED[format_ or DEFAULT]
    return answer(forces.check_list(call.service, rules, forces.ListFile(request.get_data(), **options)))


def _format_of(call: Call) -> Format:
    call.require_ruleset(ODYSSEY)
    return call.state().of(ODYSSEY).tournament.format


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
def submit_force(call: Call, player: str, **options: str | None) -> Response:
    """Submit or replace a player's force

    An illegal force is stored and flagged. Every version stays in the log, and deployments already declared keep
    their cards. A player may submit their own, 20 times at most, until round 1 is paired.
    """
    file = forces.ListFile(request.get_data(), **options)
    return answer(forces.submit_list(*call, player, file))


@reads(routes, FORCE, ForceView)
def read_force(call: Call, state: OdysseyState, player: str) -> ForceView:
    """Read a player's force

    Until round 1 is paired, this takes a judge, or the player's own token.
    """
    return forces.force_of(state, call.caller, player)


@reads(routes, f"{FORCE}/versions", list_of("ForceVersions", "versions", ForceView))
def list_force_versions(call: Call, state: OdysseyState, player: str) -> object:
    """List every force that a player has submitted, oldest first

    Until round 1 is paired, this takes a judge, or the player's own token.
    """
    return {"versions": forces.force_versions(state, call.caller, player)}


@prints(routes, f"{FORCE}.pdf", render_force, "{player}-force")
def print_force(call: Call, state: OdysseyState, player: str) -> ForceSheet:
    """Print a player's force sheet

    Until round 1 is paired, this takes a judge, or the player's own token.
    """
    return sheet_for_the_table(state, player, forces.force_of(state, call.caller, player))


@prints(routes, f"{TOURNAMENT}/forces.pdf", render_forces, "forces")
def print_forces(call: Call, state: OdysseyState) -> list[ForceSheet]:
    """Print every player's force sheet, by name

    Until round 1 is paired, this takes a judge.
    """
    return [sheet_for_the_table(state, *each) for each in forces.every_force(state, call.caller).items()]
