from dataclasses import dataclass

from flask import Response, request

from reports.table_sheet import render_table_sheet
from reports.table_sheet_view import TableSheet
from service.api.endpoints import TOURNAMENT, Routes, answer, download
from service.api.reading import prints, reads
from service.api.shapes import Upload, list_of
from service.domain.refusals import NotFound
from service.domain.words import listed
from service.games.odyssey.format_files import as_toml, read_format
from service.games.odyssey.presenters.format import format_sheet
from service.games.odyssey.rules.formats.document import Format
from service.games.odyssey.rules.formats.index import SHIPPED
from service.games.odyssey.rules.ruleset import ODYSSEY
from service.games.odyssey.state import OdysseyState
from service.http.calls import ANYONE, Call
from service.http.queries import AsOf, Encoding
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


@routes.operation("GET", "/formats", access=ANYONE, answers={200: list_of("ShippedFormats", "formats", ShippedFormat)})
def list_formats(call: Call) -> Response:
    """List the shipped formats"""
    return answer({"formats": [ShippedFormat(name, format_.name) for name, format_ in SHIPPED.items()]})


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


@reads(routes, FORMAT, Format, AsOf)
def read_tournament_format(call: Call, state: OdysseyState) -> Format:
    """Read a tournament's format, as its log holds it"""
    return state.tournament.format


@reads(routes, f"{FORMAT}.toml", TOML, AsOf)
def download_format(call: Call, state: OdysseyState) -> Response:
    """Download a tournament's format, to edit or to use again"""
    return download(as_toml(state.tournament.format), TOML, f"{call.tournament}-format.toml", "attachment")


@prints(routes, f"{FORMAT}.pdf", render_table_sheet, "rules")
def print_format(call: Call, state: OdysseyState) -> TableSheet:
    """Print the event's rules, marking what differs from the format that they extend"""
    return format_sheet(state)
