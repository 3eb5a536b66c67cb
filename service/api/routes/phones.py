from dataclasses import dataclass
from typing import Annotated

from flask import Response
from marshmallow import Schema

from reports.cards import render_cards
from reports.sheet import Paper
from service.api.endpoints import PDF, TOURNAMENT, Routes, answer, download
from service.api.shapes import any_rulesets
from service.commands import cards, lookups
from service.commands.invitations import NewSignUp
from service.commands.own_matches import current_match
from service.domain.fields import Id, about
from service.domain.refusals import NotFound
from service.domain.roles import Role
from service.http import throttles
from service.http.addresses import sign_in_link
from service.http.calls import Call, Open
from service.http.queries import choice
from service.presenters.cards import cards_sheet
from service.schemas.derived import request_field

routes = Routes("Phones", "How players come by tokens of their own.")


@dataclass(frozen=True)
class SignedUpView:
    player: Annotated[object, any_rulesets("player")]
    token: Annotated[str, about("The player's own, for the whole tournament. Shown this once.")]


@routes.operation(
    "POST",
    f"{TOURNAMENT}/sign-ups",
    access=Role.INVITATION,
    body=NewSignUp,
    answers={201: SignedUpView, 200: SignedUpView},
    examples={"an invented player": {"value": {"id": "5f0c1e7a9b3d4c28", "name": "Ada Kell", "club": "Northgate"}}},
)
def sign_up(call: Call, body: NewSignUp) -> Response:
    """Sign up, with an invitation

    Refused at the setting `max_players`, and once play has begun. A retry answers 200, with a token that replaces the
    earlier one.
    """
    signed_up = throttles.sign_up(*call, body)
    return answer(SignedUpView(signed_up.view, signed_up.token), 201 if signed_up.is_new else 200)


class PrintingCards(Schema):
    paper = choice(Paper.A4)
    player = request_field(Id, load_default=None, metadata={"description": "Only this player's."})


@routes.operation(
    "GET",
    f"{TOURNAMENT}/players/cards.pdf",
    access=Role.ORGANISER,
    query=PrintingCards,
    answers={200: PDF},
    beyond_the_log=True,
)
def print_cards(call: Call, paper: Paper, player: str | None) -> Response:
    """Print a card for each player, with their own token as a QR code

    Printing again gives the same codes, and ends no other token. A player whose card was revoked gets a new one.
    """
    with call.reading() as state:
        names = {player: lookups.player_of(state, player).label} if player else state.tournament.display_names()
    if not names:
        raise NotFound("unknown_player", "There is no card to print. Add the players first.")
    issued = cards.cards_for(*call, names)
    sheet = cards_sheet(state.tournament, {holder: sign_in_link(token) for holder, token in issued.items()})
    return download(render_cards(sheet, paper), PDF, f"{call.tournament}-cards.pdf")


@dataclass(frozen=True)
class Me:
    role: Role
    name: str
    tournament: Annotated[str | None, about("Null for the admin.")]
    player: str | None
    match: Annotated[str | None, about("A player's current one, or the one that a scorer is limited to.")]


@routes.operation("GET", "/me", access=Open.ANY_TOKEN, answers={200: Me})
def read_me(call: Call) -> Response:
    """Find out whose token this is"""
    actor, tournament, match = call.caller.actor, call.caller.tournament, call.caller.match
    assert actor
    if tournament and actor.player:
        with call.service.reading(call.caller, tournament) as state:
            match = current_match(state.tournament, actor.player)
    return answer(Me(actor.role, actor.name, tournament, actor.player, match))
