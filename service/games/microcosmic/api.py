from dataclasses import dataclass
from decimal import Decimal

from flask import Response
from marshmallow import Schema, fields, validate

from reports.table_sheet import render_table_sheet
from reports.table_sheet_view import TableSheet
from service.api.endpoints import MATCH, Routes, answer
from service.api.reading import prints, reads
from service.api.routes.players import PLAYER
from service.commands import lookups
from service.games.microcosmic.commands import roster_of
from service.games.microcosmic.presenters.roster import roster_sheet, with_room_to_write
from service.games.microcosmic.presenters.slip import slip_sheet
from service.games.microcosmic.rules import firepower
from service.games.microcosmic.rules.club.views import RosterView
from service.games.microcosmic.rules.firepower import Cover
from service.games.microcosmic.rules.ruleset import MICROCOSMIC
from service.games.microcosmic.state import ClubState
from service.http.calls import ANYONE, Call
from service.http.queries import AsOf, choice

routes = Routes("MicroCosmic", "Games are arranged and recorded with events. These are the look-ups.", MICROCOSMIC)


class Attack(Schema):
    strength = fields.Decimal(
        required=True,
        validate=validate.Range(0, 9999, min_inclusive=False),
        metadata={"description": "The total firepower. It is rounded up."},
    )
    cover = choice(Cover.OPEN)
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


@reads(routes, f"{PLAYER}/roster", RosterView, AsOf)
def read_roster(call: Call, state: ClubState, player: str) -> RosterView:
    """Read a player's campaign roster, with the account that explains it"""
    return roster_of(state, player)


@prints(routes, f"{PLAYER}/roster.pdf", render_table_sheet, "{player}-roster")
def print_roster(call: Call, state: ClubState, player: str) -> TableSheet:
    """Print a player's campaign roster"""
    return with_room_to_write(roster_sheet(state, roster_of(state, player)))


@prints(routes, f"{MATCH}/slip.pdf", render_table_sheet, "{match}-slip")
def print_slip(call: Call, state: ClubState, match: str) -> TableSheet:
    """Print a slip on which to keep a game by hand"""
    lookups.match_of(state, match)
    return slip_sheet(state, match)
