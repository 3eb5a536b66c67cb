from flask import Response, request

from reports.sheet import Paper
from reports.standings import render_standings
from service.api.alternatives import each_rulesets
from service.api.endpoints import PDF, TOURNAMENT, Call, Routes, answer, download
from service.api.operations import ANYONE
from service.http.queries import AsOf, Printing, Spreadsheet
from service.presenters.sheets import standings_csv, standings_sheet
from service.presenters.spreadsheet import Dialect
from service.projections.stored import code_version

routes = Routes("Standings", "The ranking, to read or to print.")


@routes.operation(
    "GET", f"{TOURNAMENT}/standings", access=ANYONE, query=AsOf, answers={200: each_rulesets("standings"), 304: None}
)
def read_standings(call: Call, tournament: str, as_of: int | None) -> Response:
    """Read the standings

    Poll with `If-None-Match`: the answer is 304 until the log grows.
    """
    tag = (
        None
        if as_of or not request.if_none_match
        else _tag(call.service.look_up_head(call.caller, tournament).head.hash)
    )
    if tag and request.if_none_match.contains_weak(tag):
        response = Response(status=304)
    else:
        with call.service.reading(call.caller, tournament, as_of) as state:
            tag = _tag(state.head.hash)
            response = Response(status=304) if request.if_none_match.contains_weak(tag) else answer(state.standings())
    response.headers.update({"ETag": f'"{tag}"', "Cache-Control": "private, no-cache"})
    return response


@routes.operation("GET", f"{TOURNAMENT}/standings.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_standings(call: Call, tournament: str, as_of: int | None, paper: Paper) -> Response:
    """Print the standings"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        sheet = standings_sheet(state)
    return download(render_standings(sheet, paper), PDF, f"{tournament}-standings.pdf")


@routes.operation(
    "GET", f"{TOURNAMENT}/standings.csv", access=ANYONE, query=Spreadsheet, answers={200: "text/csv"}, costly=True
)
def download_standings(call: Call, tournament: str, as_of: int | None, dialect: Dialect) -> Response:
    """Download the standings for a spreadsheet"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        return download(standings_csv(state, dialect), "text/csv", f"{tournament}-standings.csv", "attachment")


def _tag(head: str) -> str:
    return f"{head[:24]}-{code_version()[:8]}"
