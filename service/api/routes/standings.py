from flask import Response

from reports.certificates import render_certificates
from reports.sheet import Paper
from reports.standings import render_standings
from reports.standings_view import StandingsSheet
from service.api.endpoints import PDF, TOURNAMENT, Routes, download
from service.api.reading import reads
from service.api.shapes import each_rulesets
from service.domain.roles import Role
from service.domain.views import RankedStandings
from service.http.calls import ANYONE, Call, presenter_of
from service.http.queries import AsOf, Printing, Spreadsheet
from service.presenters.common import as_superseded, superseded_revision
from service.presenters.honours import to_certify
from service.presenters.spreadsheet import Dialect, as_csv
from service.projections.state import TournamentState

routes = Routes("Standings", "The ranking, to read or to print.")


@reads(routes, f"{TOURNAMENT}/standings", each_rulesets("standings"), AsOf)
def read_standings(call: Call, state: TournamentState) -> RankedStandings:
    """Read the standings"""
    return state.standings()


@routes.operation("GET", f"{TOURNAMENT}/standings.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_standings(call: Call, as_of: int | None, paper: Paper) -> Response:
    """Print the standings

    Once final, they open with a page to frame. Before round 1 they list the entrants, and a judge's copy says whose
    list is legal.
    """
    sheet, suffix = _sheet(call, as_of)
    return download(render_standings(sheet, paper), PDF, f"{call.tournament}-standings{suffix}.pdf")


@routes.operation("GET", f"{TOURNAMENT}/certificates.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_certificates(call: Call, as_of: int | None, paper: Paper) -> Response:
    """Print a certificate for each place on the podium and each award, once the standings are final"""
    sheet, suffix = _sheet(call, as_of)
    return download(
        render_certificates(sheet, to_certify(sheet), paper), PDF, f"{call.tournament}-certificates{suffix}.pdf"
    )


def _sheet(call: Call, as_of: int | None) -> tuple[StandingsSheet, str]:
    """With the end of its file's name, which keeps a superseded revision from being saved over the current one."""
    with call.reading(as_of) as state:
        sheet = presenter_of(state).standings(state)
        if call.holds(Role.JUDGE):
            sheet = presenter_of(state).for_a_judge(sheet, state.tournament)
    if as_of:
        with call.reading() as now:
            if revision := superseded_revision(state, now):
                return as_superseded(sheet, revision), f"-revision-{revision}"
    return sheet, ""


@reads(routes, f"{TOURNAMENT}/standings.csv", "text/csv", Spreadsheet, costly=True)
def download_standings(call: Call, state: TournamentState, dialect: Dialect) -> Response:
    """Download the standings for a spreadsheet"""
    return download(
        as_csv(presenter_of(state).spreadsheet(state), dialect),
        "text/csv",
        f"{call.tournament}-standings.csv",
        "attachment",
    )
