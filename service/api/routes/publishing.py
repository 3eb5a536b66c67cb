from flask import Response, current_app
from marshmallow import Schema

from reports.sheet import Paper
from service.api.endpoints import TOURNAMENT, Routes, download
from service.api.reading import reads
from service.domain.fields import MAX_INTEGER
from service.http.calls import Call, presenter_of
from service.http.queries import AsOf, choice, whole
from service.presenters.summary import summary_of
from service.projections.state import TournamentState
from service.publishing.archives import Archives

routes = Routes("Publishing", "The results, for a web site, a forum or a chat.")

ZIP, TEXT = "application/zip", "text/plain"


class SiteOptions(Schema):
    paper = choice(Paper.A4, "For its PDFs.")


class SummaryOptions(AsOf):
    top = whole(1, MAX_INTEGER, "Only the players down to this rank.")


@reads(routes, f"{TOURNAMENT}/site.zip", ZIP, SiteOptions, costly=True)
def download_site(call: Call, state: TournamentState, paper: Paper) -> Response:
    """Download the public pages as static files

    They open from `index.html`, in a folder or on any web host. They hold only what the public may see, whoever asks.
    A large site takes seconds to build, so without a judge's token the answer may be 429 while the log keeps growing.
    """
    archives: Archives = current_app.extensions["site_archives"]
    return download(archives.of(state, paper, call.caller), ZIP, f"{call.tournament}-site.zip", "attachment")


@reads(routes, f"{TOURNAMENT}/summary.txt", TEXT, SummaryOptions, costly=True)
def read_summary(call: Call, state: TournamentState, top: int | None) -> Response:
    """Read the standings as plain text, to paste into a forum or chat"""
    return download(summary_of(presenter_of(state).standings(state), top), TEXT, f"{call.tournament}-summary.txt")
