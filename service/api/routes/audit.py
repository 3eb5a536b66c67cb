from os import SEEK_END
from shutil import copyfileobj
from tempfile import TemporaryFile

from flask import Response, request
from werkzeug.wsgi import wrap_file

from reports.audit import render_audit
from reports.sheet import Paper
from service.api.endpoints import MATCH, PDF, TOURNAMENT, Routes, answer, download
from service.api.shapes import Upload
from service.commands import importing, reading_log
from service.commands.importing import MAX_IMPORT_BYTES, Imported
from service.commands.reading_matches import reading_match
from service.domain.roles import Role
from service.http.bodies import takes_up_to
from service.http.calls import Call, OrPlayer, presenter_of
from service.http.queries import AsOf, Printing
from service.presenters.sheets import audit_sheet
from service.projections.story import ReplayView, story_of

routes = Routes("Audit", "Explaining a score, and proving that nothing was changed.")

JSON_LINES = "application/jsonl"


@routes.operation("GET", f"{MATCH}/replay", access=OrPlayer(Role.JUDGE), query=AsOf, answers={200: ReplayView})
def replay_match(call: Call, match: str, as_of: int | None) -> Response:
    """Replay a match step by step, with the rule and the arithmetic

    A player may read those of their own matches, once nothing in them is secret, without the reasons for penalties
    and the tournament's other own entries.
    """
    with reading_match(*call, match, as_of) as state:
        return answer(ReplayView.of(story_of(state, match, for_player=not call.holds(Role.JUDGE))))


@routes.operation("GET", f"{MATCH}/audit.pdf", access=OrPlayer(Role.JUDGE), query=Printing, answers={200: PDF})
def print_audit(call: Call, match: str, as_of: int | None, paper: Paper) -> Response:
    """Print a match's audit sheet

    A player gets it as they get the replay.
    """
    with reading_match(*call, match, as_of) as state:
        sheet = audit_sheet(presenter_of(state), state, match, for_player=not call.holds(Role.JUDGE))
    return download(render_audit(sheet, paper), PDF, f"{call.tournament}-{match}-audit.pdf")


@routes.operation("GET", f"{TOURNAMENT}/export", access=Role.JUDGE, answers={200: JSON_LINES}, also_refuses=[409])
def export_log(call: Call) -> Response:
    """Export the whole log, an entry a line

    It holds the seed, every force and every secret choice, and no token.
    """
    head, file = reading_log.export(*call)
    response = download(
        wrap_file(request.environ, file), JSON_LINES, f"{call.tournament}-{head.seq}.jsonl", "attachment"
    )
    # With its length stated, a download that breaks off is an error even through a proxy.
    response.content_length, response.direct_passthrough = file.seek(0, SEEK_END), True
    file.seek(0)
    return response


@routes.operation(
    "POST", "/tournaments/import", access=Role.ADMIN, body=Upload(), answers={201: Imported, 200: Imported}
)
@takes_up_to(MAX_IMPORT_BYTES)
def import_log(call: Call) -> Response:
    """Import an exported log

    Where the tournament exists: 200 if the file is the same or extends it, else 409 naming the first entry that
    differs. A damaged file is refused by line. Tokens are not part of a log, so issue new ones.
    """
    with TemporaryFile() as file:
        copyfileobj(request.stream, file)
        file.seek(0)
        imported = importing.import_log(call.service, call.caller, file)
    return answer(imported, 201 if imported.appended == imported.as_of else 200)
