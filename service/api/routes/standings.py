from flask import Response

from reports.certificates import render_certificates
from reports.sheet import Paper
from reports.standings import render_standings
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
    name = f"{tournament}-standings"
    with call.service.reading(call.caller, tournament, as_of) as state:
        sheet = presenter_of(state).standings(state)
        if call.caller.holds(Role.JUDGE, tournament):
            sheet = presenter_of(state).for_a_judge(sheet, state)
    if as_of:
        with call.service.reading(call.caller, tournament) as now:
            if revision := superseded_revision(state, now):
                sheet, name = as_superseded(sheet, revision), f"{name}-revision-{revision}"
    return download(render_standings(sheet, paper), PDF, f"{name}.pdf")


@routes.operation("GET", f"{TOURNAMENT}/certificates.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_certificates(call: Call, tournament: str, as_of: int | None, paper: Paper) -> Response:
    """Print a certificate for each place on the podium and each award, once the standings are final"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        sheet = presenter_of(state).standings(state)
    return download(render_certificates(sheet, to_certify(sheet), paper), PDF, f"{tournament}-certificates.pdf")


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
