from flask import Response

from reports.certificates import render_certificates
from reports.sheet import Paper
from reports.standings import render_standings
from reports.standings_view import StandingsSheet
from service.api.alternatives import each_rulesets
from service.api.endpoints import PDF, TOURNAMENT, Routes, answer, download
from service.domain.roles import Role
from service.http.calls import ANYONE, Call, presenter_of
from service.http.queries import AsOf, Printing, Spreadsheet
from service.presenters.common import as_superseded, superseded_revision
from service.presenters.honours import to_certify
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
    """Print the standings

    Once final, they open with a page to frame. Before round 1 they list the entrants, and a judge's copy says whose
    list is legal.
    """
    sheet, suffix = _sheet(call, tournament, as_of)
    return download(render_standings(sheet, paper), PDF, f"{tournament}-standings{suffix}.pdf")


@routes.operation("GET", f"{TOURNAMENT}/certificates.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_certificates(call: Call, tournament: str, as_of: int | None, paper: Paper) -> Response:
    """Print a certificate for each place on the podium and each award, once the standings are final"""
    sheet, suffix = _sheet(call, tournament, as_of)
    return download(render_certificates(sheet, to_certify(sheet), paper), PDF, f"{tournament}-certificates{suffix}.pdf")


def _sheet(call: Call, tournament: str, as_of: int | None) -> tuple[StandingsSheet, str]:
    """With the end of its file's name, which keeps a superseded revision from being saved over the current one."""
    with call.service.reading(call.caller, tournament, as_of) as state:
        sheet = presenter_of(state).standings(state)
        if call.caller.holds(Role.JUDGE, tournament):
            sheet = presenter_of(state).for_a_judge(sheet, state.tournament)
    if as_of:
        with call.service.reading(call.caller, tournament) as now:
            if revision := superseded_revision(state, now):
                return as_superseded(sheet, revision), f"-revision-{revision}"
    return sheet, ""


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
