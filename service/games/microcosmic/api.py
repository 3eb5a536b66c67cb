from dataclasses import dataclass
from decimal import Decimal

from flask import Response
from marshmallow import Schema, fields, validate

from reports.sheet import Paper
from reports.table_sheet import render_table_sheet
from service.api.endpoints import MATCH, PDF, Routes, answer, download
from service.api.routes.players import PLAYER
from service.commands import lookups
from service.games.microcosmic.commands import roster_of
from service.games.microcosmic.presenters.roster import roster_sheet, with_room_to_write
from service.games.microcosmic.presenters.slip import slip_sheet
from service.games.microcosmic.rules import firepower
from service.games.microcosmic.rules.club.views import RosterView
from service.games.microcosmic.rules.firepower import Cover
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.http.calls import ANYONE, Call
from service.http.queries import AsOf, Printing

routes = Routes("MicroCosmic", "Games are arranged and recorded with events. These are the look-ups.", MICROCOSMIC)


class Attack(Schema):
    strength = fields.Decimal(
        required=True,
        validate=validate.Range(0, 9999, min_inclusive=False),
        metadata={"description": "The total firepower. It is rounded up."},
    )
    cover = fields.Enum(Cover, by_value=fields.String(), load_default=Cover.OPEN)
    routed = fields.Boolean(load_default=False, metadata={"description": "Of the target, as is `surrounded`."})
    surrounded = fields.Boolean(load_default=False)
    obscured = fields.Boolean(load_default=False, metadata={"description": "Fog or dust, at more than 30 cm."})


@dataclass(frozen=True)
class Firepower:
    dice: int


@routes.operation("GET", f"/rulesets/{MICROCOSMIC.id}/firepower", access=ANYONE, query=Attack, answers={200: Firepower})
def look_up_firepower(call: Call, strength: Decimal, cover: Cover, **shifts: bool) -> Response:
    """Look up how many dice an attack rolls"""
    return answer(Firepower(firepower.dice(strength, cover, **shifts)))


@routes.operation("GET", f"{PLAYER}/roster", access=ANYONE, query=AsOf, answers={200: RosterView})
def read_roster(call: Call, tournament: str, player: str, as_of: int | None) -> Response:
    """Read a player's campaign roster, with the account that explains it"""
    with call.service.reading_as(MICROCOSMIC, call.caller, tournament, as_of) as state:
        return answer(roster_of(state, player))


@routes.operation("GET", f"{PLAYER}/roster.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_roster(call: Call, tournament: str, player: str, as_of: int | None, paper: Paper) -> Response:
    """Print a player's campaign roster"""
    with call.service.reading_as(MICROCOSMIC, call.caller, tournament, as_of) as state:
        sheet = with_room_to_write(roster_sheet(state, roster_of(state, player)))
    return download(render_table_sheet(sheet, paper), PDF, f"{tournament}-{player}-roster.pdf")


@routes.operation("GET", f"{MATCH}/slip.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_slip(call: Call, tournament: str, match: str, as_of: int | None, paper: Paper) -> Response:
    """Print a slip on which to keep a game by hand"""
    with call.service.reading_as(MICROCOSMIC, call.caller, tournament, as_of) as state:
        lookups.match_of(state, match)
        sheet = slip_sheet(state, match)
    return download(render_table_sheet(sheet, paper), PDF, f"{tournament}-{match}-slip.pdf")
