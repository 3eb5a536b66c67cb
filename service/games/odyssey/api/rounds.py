from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response
from marshmallow import fields, validate

from reports.bracket import render_bracket
from reports.pairings import render_pairings
from reports.sheet import Paper
from reports.slips import render_slips, render_spare_slips
from service.api.endpoints import PDF, TOURNAMENT, Routes, answer, download
from service.commands import tokens
from service.domain.roles import Role
from service.games.odyssey.commands import rounds
from service.games.odyssey.presenters.bracket import bracket_sheet
from service.games.odyssey.presenters.rounds import NameOrder, pairings_sheet, slips_sheet, spare_slips
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.rules.tournament.disputes import Dispute
from service.games.odyssey.rules.tournament.planning import RoundRequest
from service.games.odyssey.rules.tournament.schedule import Round
from service.games.odyssey.rules.tournament.views import ClockView, clock_view
from service.http.addresses import sign_in_link
from service.http.calls import ANYONE, Call
from service.http.queries import AsOf, DryRun, Paperwork, Printing, PrintingSlips

routes = Routes(
    "Rounds", "Alpha Strike. Once published, a pairing is a fact: no correction or replay changes it.", ODYSSEY
)

ROUNDS = f"{TOURNAMENT}/rounds"
ROUND = f"{ROUNDS}/<int(max=999999):number>"


class PrintingPairings(Printing):
    sort = fields.Enum(
        NameOrder,
        by_value=fields.String(),
        load_default=NameOrder.NAME,
        metadata={"description": "How the list by name is sorted. A surname is taken to be the last word."},
    )


class PrintingSpareSlips(Printing):
    number = fields.Integer(
        data_key="round",
        load_default=None,
        validate=validate.Range(1, 999_999),
        metadata={"description": "Only for this round's scenario."},
    )


@dataclass(frozen=True)
class Rounds:
    rounds: Sequence[Round]


@routes.operation(
    "POST",
    ROUNDS,
    access=Role.ORGANISER,
    body=RoundRequest,
    query=DryRun,
    answers={201: Round, 200: Round},
    examples={
        "by the service": {"value": {}},
        "by hand": {"value": {"scenario": "bunkers", "tables": [["ada", "bo"]], "byes": ["cy"]}},
    },
)
def pair_round(call: Call, tournament: str, body: RoundRequest, dry_run: bool) -> Response:
    """Pair the next round

    With `dry_run` it is a preview: unless the log changes in between, publishing gives the same round. Refused while
    a result is missing or disputed, and after the last round.
    """
    round_ = rounds.pair_round(call.service, call.caller, tournament, body, dry_run=dry_run)
    return answer(round_, 200 if dry_run else 201)


@routes.operation("GET", ROUNDS, access=ANYONE, answers={200: Rounds})
def list_rounds(call: Call, tournament: str) -> Response:
    """List the rounds"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        return answer(Rounds(state.tournament.rounds))


@routes.operation("GET", ROUND, access=ANYONE, answers={200: Round})
def read_round(call: Call, tournament: str, number: int) -> Response:
    """Read a round"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        return answer(rounds.round_of(state, number))


@routes.operation("GET", f"{ROUND}/clock", access=ANYONE, answers={200: ClockView}, beyond_the_log=True)
def read_clock(call: Call, tournament: str, number: int) -> Response:
    """Read a round's clock

    Tournament events start, pause and resume it. It never ends a match.
    """
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        return answer(clock_view(state.tournament, rounds.round_of(state, number), call.service.now()))


@routes.operation("GET", f"{ROUND}/pairings.pdf", access=ANYONE, query=PrintingPairings, answers={200: PDF})
def print_pairings(
    call: Call, tournament: str, number: int, as_of: int | None, paper: Paper, sort: NameOrder
) -> Response:
    """Print a round's pairings, by table and by name"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        sheet = pairings_sheet(state, rounds.round_of(state, number), sort)
    return download(render_pairings(sheet, paper), PDF, f"{tournament}-round-{number}-pairings.pdf")


@routes.operation("GET", f"{ROUND}/slips.pdf", access=ANYONE, query=PrintingSlips, answers={200: PDF})
def print_slips(
    call: Call, tournament: str, number: int, as_of: int | None, paper: Paper, table: int | None
) -> Response:
    """Print a round's match slips, in cutting order"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        round_ = rounds.round_of(state, number)
        sheet = slips_sheet(state, round_, rounds.pairings_of(round_, table), links={})
    return download(render_slips(sheet, paper), PDF, f"{tournament}-round-{number}-slips.pdf")


@routes.operation("POST", f"{ROUND}/slips.pdf", access=Role.ORGANISER, query=Paperwork, answers={200: PDF})
def print_slips_with_tokens(call: Call, tournament: str, number: int, paper: Paper, table: int | None) -> Response:
    """Print slips with QR codes that open each table's scoring page

    Each code carries a new scorer's token for that match, so whoever can see a slip can score it. It cannot drop a
    player.
    """
    with call.service.reading_as(ODYSSEY, call.caller, tournament) as state:
        round_ = rounds.round_of(state, number)
        pairings = rounds.pairings_of(round_, table)
        titles = {pairing.id: state.tournament.fixtures[pairing.id].title for pairing in pairings}
        codes = tokens.issue_slip_codes(call.service, call.caller, tournament, titles)
        sheet = slips_sheet(state, round_, pairings, {match: sign_in_link(code) for match, code in codes.items()})
    return download(render_slips(sheet, paper), PDF, f"{tournament}-round-{number}-slips.pdf")


@routes.operation("GET", f"{TOURNAMENT}/spare-slips.pdf", access=ANYONE, query=PrintingSpareSlips, answers={200: PDF})
def print_spare_slips(call: Call, tournament: str, as_of: int | None, paper: Paper, number: int | None) -> Response:
    """Print blank match slips: a page of three for each scenario"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        sheets = spare_slips(state, rounds.round_of(state, number) if number else None)
    return download(render_spare_slips(sheets, paper), PDF, f"{tournament}-spare-slips.pdf")


@routes.operation("GET", f"{TOURNAMENT}/bracket.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_bracket(call: Call, tournament: str, as_of: int | None, paper: Paper) -> Response:
    """Print the bracket, once every Swiss result is in"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        sheet = bracket_sheet(state)
    return download(render_bracket(sheet, paper), PDF, f"{tournament}-bracket.pdf")


@dataclass(frozen=True)
class Disputes:
    disputes: Sequence[Dispute]


@routes.operation("GET", f"{TOURNAMENT}/disputes", access=ANYONE, query=AsOf, answers={200: Disputes})
def list_disputes(call: Call, tournament: str, as_of: int | None) -> Response:
    """List the disputed matches, with the figures that differ and who contests them"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        return answer(Disputes(rounds.disputes_for(state, call.caller)))
