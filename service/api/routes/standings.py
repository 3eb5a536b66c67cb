from flask import Response

from reports.sheet import Paper
from reports.standings import render_standings
from service.api.alternatives import each_rulesets
from service.api.endpoints import PDF, TOURNAMENT, Routes, answer, download
from service.http.calls import ANYONE, Call, presenter_of
from service.http.queries import AsOf, Printing, Spreadsheet
from service.presenters.spreadsheet import Dialect, as_csv

routes = Routes("Standings", "The ranking, to read or to print.")


@routes.operation(
    "GET", f"{TOURNAMENT}/standings", access=ANYONE, query=AsOf, answers={200: each_rulesets("standings")}
)
def read_standings(call: Call, tournament: str, as_of: int | None) -> Response:
    """Read the standings"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        return answer(state.standings())


@routes.operation("GET", f"{TOURNAMENT}/standings.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_standings(call: Call, tournament: str, as_of: int | None, paper: Paper) -> Response:
    """Print the standings"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        sheet = presenter_of(state).standings(state)
    return download(render_standings(sheet, paper), PDF, f"{tournament}-standings.pdf")


@routes.operation(
    "GET", f"{TOURNAMENT}/standings.csv", access=ANYONE, query=Spreadsheet, answers={200: "text/csv"}, costly=True
)
def download_standings(call: Call, tournament: str, as_of: int | None, dialect: Dialect) -> Response:
    """Download the standings for a spreadsheet"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        return download(
            as_csv(presenter_of(state).spreadsheet(state), dialect),
            "text/csv",
            f"{tournament}-standings.csv",
            "attachment",
        )
