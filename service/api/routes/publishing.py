from flask import Response, current_app
from marshmallow import Schema, fields, validate

from reports.sheet import Paper
from service.api.endpoints import TOURNAMENT, Routes, download
from service.domain.fields import MAX_INTEGER
from service.http.calls import ANYONE, Call, presenter_of
from service.http.queries import AsOf
from service.presenters.summary import summary_of
from service.publishing.archives import Archives

routes = Routes("Publishing", "The results, for a web site, a forum or a chat.")

ZIP, TEXT = "application/zip", "text/plain"


class SiteOptions(Schema):
    paper = fields.Enum(
        Paper, by_value=fields.String(), load_default=Paper.A4, metadata={"description": "For its PDFs."}
    )


class SummaryOptions(AsOf):
    top = fields.Integer(
        load_default=None,
        validate=validate.Range(1, MAX_INTEGER),
        metadata={"description": "Only the players down to this rank."},
    )


@routes.operation("GET", f"{TOURNAMENT}/site.zip", access=ANYONE, query=SiteOptions, answers={200: ZIP}, costly=True)
def download_site(call: Call, tournament: str, paper: Paper) -> Response:
    """Download the public pages as static files

    They open from `index.html`, in a folder or on any web host. They hold only what the public may see, whoever asks.
    A large site takes seconds to build, so without a judge's token the answer may be 429 while the log keeps growing.
    """
    archives: Archives = current_app.extensions["site_archives"]
    with call.service.reading(call.caller, tournament) as state:
        return download(archives.of(state, paper, call.caller), ZIP, f"{tournament}-site.zip", "attachment")


@routes.operation(
    "GET", f"{TOURNAMENT}/summary.txt", access=ANYONE, query=SummaryOptions, answers={200: TEXT}, costly=True
)
def read_summary(call: Call, tournament: str, as_of: int | None, top: int | None) -> Response:
    """Read the standings as plain text, to paste into a forum or chat"""
    with call.service.reading(call.caller, tournament, as_of) as state:
        return download(summary_of(presenter_of(state).standings(state), top), TEXT, f"{tournament}-summary.txt")
