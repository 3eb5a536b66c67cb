"""Bringing in an exported log."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import IO, Annotated

from service.commands.access import Caller
from service.commands.service import Service
from service.commands.token_store import require_still_valid
from service.commands.validating import ValidatingReplay
from service.domain.fields import about
from service.domain.refusals import Refusal, Unreadable
from service.domain.roles import Role
from service.events import store
from service.events.errors import DamagedLog
from service.events.export import read_export
from service.events.store import EntryRow
from service.projections import stored

MAX_IMPORT_BYTES = 256 * 1024 * 1024


@dataclass(frozen=True)
class Imported:
    id: str
    name: str
    as_of: int
    head: str
    appended: Annotated[int, about("How many of the file's entries were new here.")]


def import_log(service: Service, caller: Caller, file: IO[bytes]) -> Imported:
    """The whole file is checked before the tournament is locked."""
    caller.require(Role.ADMIN, None)
    try:
        replay = ValidatingReplay(read_export(file), service.rulesets).accepted()
    except DamagedLog as damage:
        raise Unreadable("damaged_log", f"{damage} Nothing was stored.") from None
    state, source = replay.state, replay.source
    tournament, last = state.head.tournament, state.head.seq

    with service.database.writing() as connection:
        head = store.open_log(connection, tournament)
        require_still_valid(connection, caller)
        if head.seq and (head.seq > last or source.row(head.seq).stored.hash != head.hash):
            raise _conflict(
                tournament, store.whole_log(connection, tournament), map(source.row, range(1, last + 1)), last
            )
        if appended := last - head.seq:
            head = store.append_all(connection, tournament, head, map(source.row, range(head.seq + 1, last + 1)))
            stored.replace_all(connection, state)
    return Imported(tournament, state.tournament.name, head.seq, head.hash, appended)


def _conflict(tournament: str, here: Iterable[EntryRow], in_file: Iterable[EntryRow], last: int) -> Refusal:
    differing = next(
        (ours.seq for ours, theirs in zip(here, in_file, strict=False) if ours.stored != theirs.stored), None
    )
    if differing is None:
        cause = f"The file stops before entry {last + 1}, which is stored here: it is an older export"
    else:
        cause = f"The file and the stored log differ from entry {differing} on: both were written to after they parted"
    return Refusal(
        "log_differs", f"Tournament '{tournament}' exists. {cause}. Import it into an empty database to look at it."
    )
