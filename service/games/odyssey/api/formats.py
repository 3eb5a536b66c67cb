from collections.abc import Sequence
from dataclasses import dataclass

from flask import Response, request

from reports.sheet import Paper
from reports.table_sheet import render_table_sheet
from service.api.endpoints import PDF, TOURNAMENT, Routes, answer, download
from service.api.operations import Upload
from service.domain.refusals import NotFound
from service.domain.words import listed
from service.games.odyssey.format_files import as_toml, read_format
from service.games.odyssey.presenters.format import format_sheet
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.formats.index import SHIPPED
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.http.calls import ANYONE, Call
from service.http.queries import AsOf, Encoding, Printing
from service.schemas.derived import part_schema

routes = Routes(
    "Formats", "The rules of an Alpha Strike event, as a document: its lists, scoring, clock and scenarios.", ODYSSEY
)

TOML = "application/toml"
FORMAT = f"{TOURNAMENT}/format"


@dataclass(frozen=True)
class ShippedFormat:
    id: str
    name: str


@dataclass(frozen=True)
class ShippedFormats:
    formats: Sequence[ShippedFormat]


@routes.operation("GET", "/formats", access=ANYONE, answers={200: ShippedFormats})
def list_formats(call: Call) -> Response:
    """List the shipped formats"""
    return answer(ShippedFormats([ShippedFormat(name, format_.name) for name, format_ in SHIPPED.items()]))


@routes.operation("GET", "/formats/<id:name>", access=ANYONE, answers={200: Format})
def read_shipped_format(call: Call, name: str) -> Response:
    """Read a shipped format"""
    if name not in SHIPPED:
        raise NotFound("unknown_format", f"There is no format '{name}', only {listed(SHIPPED)}.")
    return answer(SHIPPED[name])


@routes.operation(
    "POST",
    "/formats/check",
    access=ANYONE,
    body=Upload(part_schema(Format)),
    query=Encoding,
    answers={200: Format},
    costly=True,
    examples={"house rules": {"value": {"name": "Tuesday 300", "force": {"pv": 300}, "scoring": {"draws": True}}}},
)
def check_format(call: Call, encoding: str | None) -> Response:
    """Check a document, and store nothing

    It is TOML or JSON, of at most 32 KiB. The answer is the whole format that it resolves to, with `notes` on what is
    allowed but odd.
    """
    return answer(read_format(request.get_data(), encoding))


@routes.operation("GET", FORMAT, access=ANYONE, query=AsOf, answers={200: Format})
def read_tournament_format(call: Call, tournament: str, as_of: int | None) -> Response:
    """Read a tournament's format, as its log holds it"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        return answer(state.tournament.format)


@routes.operation("GET", f"{FORMAT}.toml", access=ANYONE, query=AsOf, answers={200: TOML})
def download_format(call: Call, tournament: str, as_of: int | None) -> Response:
    """Download a tournament's format, to edit or to use again"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        return download(as_toml(state.tournament.format), TOML, f"{tournament}-format.toml", "attachment")


@routes.operation("GET", f"{FORMAT}.pdf", access=ANYONE, query=Printing, answers={200: PDF})
def print_format(call: Call, tournament: str, as_of: int | None, paper: Paper) -> Response:
    """Print the event's rules, marking what differs from the format that they extend"""
    with call.service.reading_as(ODYSSEY, call.caller, tournament, as_of) as state:
        sheet = format_sheet(state)
    return download(render_table_sheet(sheet, paper), PDF, f"{tournament}-rules.pdf")
