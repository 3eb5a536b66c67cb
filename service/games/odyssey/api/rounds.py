from flask import Response

from reports.bracket import render_bracket
from reports.bracket_view import BracketSheet
from reports.pairings import render_pairings
from reports.pairings_view import PairingsSheet
from reports.sheet import Paper
from reports.slips import render_slips, render_spare_slips
from reports.slips_view import SlipsSheet
from service.api.endpoints import PDF, TOURNAMENT, Routes, answer, download
from service.api.reading import prints, reads
from service.api.shapes import list_of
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
from service.games.odyssey.state import OdysseyState
from service.http.addresses import sign_in_link
from service.http.calls import Call
from service.http.queries import AsOf, DryRun, Paperwork, Printing, PrintingSlips, choice, whole

routes = Routes(
    "Rounds", "Alpha Strike. Once published, a pairing is a fact: no correction or replay changes it.", ODYSSEY
)

ROUNDS = f"{TOURNAMENT}/rounds"
ROUND = f"{ROUNDS}/<int(max=999999):number>"


class PrintingPairings(Printing):
    sort = choice(NameOrder.NAME, "How the list by name is sorted. A surname is taken to be the last word.")


class PrintingSpareSlips(Printing):
    number = whole(1, 999_999, "Only for this round's scenario.", key="round")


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
def pair_round(call: Call, body: RoundRequest, dry_run: bool) -> Response:
    """Pair the next round

    With `dry_run` it is a preview: unless the log changes in between, publishing gives the same round. Refused while
    a result is missing or disputed, and after the last round.
    """
    round_ = rounds.pair_round(*call, body, dry_run=dry_run)
    return answer(round_, 200 if dry_run else 201)


@reads(routes, ROUNDS, list_of("Rounds", "rounds", Round))
def list_rounds(call: Call, state: OdysseyState) -> object:
    """List the rounds"""
    return {"rounds": state.tournament.rounds}


@reads(routes, ROUND, Round)
def read_round(call: Call, state: OdysseyState, number: int) -> Round:
    """Read a round"""
    return rounds.round_of(state, number)


@reads(routes, f"{ROUND}/clock", ClockView, beyond_the_log=True)
def read_clock(call: Call, state: OdysseyState, number: int) -> ClockView:
    """Read a round's clock

    Tournament events start, pause and resume it. It never ends a match.
    """
    return clock_view(state.tournament, rounds.round_of(state, number), call.service.now())


@prints(routes, f"{ROUND}/pairings.pdf", render_pairings, "round-{number}-pairings", PrintingPairings)
def print_pairings(call: Call, state: OdysseyState, number: int, sort: NameOrder) -> PairingsSheet:
    """Print a round's pairings, by table and by name"""
    return pairings_sheet(state, rounds.round_of(state, number), sort)


@prints(routes, f"{ROUND}/slips.pdf", render_slips, "round-{number}-slips", PrintingSlips)
def print_slips(call: Call, state: OdysseyState, number: int, table: int | None) -> SlipsSheet:
    """Print a round's match slips, in cutting order"""
    round_ = rounds.round_of(state, number)
    return slips_sheet(state, round_, rounds.pairings_of(round_, table), links={})


@routes.operation("POST", f"{ROUND}/slips.pdf", access=Role.ORGANISER, query=Paperwork, answers={200: PDF})
def print_slips_with_tokens(call: Call, number: int, paper: Paper, table: int | None) -> Response:
    """Print slips with QR codes that open each table's scoring page

    Each code carries a new scorer's token for that match, so whoever can see a slip can score it. It cannot drop a
    player.
    """
    with call.reading_as(ODYSSEY) as state:
        round_ = rounds.round_of(state, number)
        pairings = rounds.pairings_of(round_, table)
        titles = {pairing.id: state.tournament.fixtures[pairing.id].title for pairing in pairings}
        codes = tokens.issue_slip_codes(*call, titles)
        sheet = slips_sheet(state, round_, pairings, {match: sign_in_link(code) for match, code in codes.items()})
    return download(render_slips(sheet, paper), PDF, f"{call.tournament}-round-{number}-slips.pdf")


@prints(routes, f"{TOURNAMENT}/spare-slips.pdf", render_spare_slips, "spare-slips", PrintingSpareSlips)
def print_spare_slips(call: Call, state: OdysseyState, number: int | None) -> list[SlipsSheet]:
    """Print blank match slips: a page of three for each scenario"""
    return spare_slips(state, rounds.round_of(state, number) if number else None)


@prints(routes, f"{TOURNAMENT}/bracket.pdf", render_bracket, "bracket")
def print_bracket(call: Call, state: OdysseyState) -> BracketSheet:
    """Print the bracket, once every Swiss result is in"""
    return bracket_sheet(state)


@reads(routes, f"{TOURNAMENT}/disputes", list_of("Disputes", "disputes", Dispute), AsOf)
def list_disputes(call: Call, state: OdysseyState) -> object:
    """List the disputed matches, with the figures that differ and who contests them"""
    return {"disputes": rounds.disputes_for(state, call.caller)}
