"""Reading entries as they are stored."""

from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

from service.commands.access import Caller
from service.commands.maintenance import Progress, quietly
from service.commands.service import Service
from service.domain.refusals import NotAllowed, Refusal
from service.domain.roles import Role
from service.events import store
from service.events.chain import StoredEntry
from service.events.store import StoredHead, existing

EXPORT_IN_MEMORY_BYTES = 16 * 1024 * 1024  # so that a day's log can be exported from a full disk


def entries(
    service: Service, caller: Caller, tournament: str, match: str | None, after: int, limit: int
) -> list[StoredEntry]:
    """Voided ones included. A scorer may list a match, once nothing in it is secret."""
    caller.require(Role.SCORER if match else Role.JUDGE, tournament, "Reading the log")
    caller.require_match(match)
    with service.reading(caller, tournament) as state:
        head = state.head.seq
        if match and state.match(match).sealed and not caller.holds(Role.JUDGE, tournament):
            raise NotAllowed(
                "match_sealed", "A scorer can list a match's entries once every side has made its secret choice."
            )
    with service.database.reading() as connection:
        if match:
            return [row.stored for row in store.stream(connection, tournament, match, after, head)[:limit]]
        return [row.stored for row in store.page(connection, tournament, after, head, limit)]


def export(
    service: Service, caller: Caller, tournament: str, progress: Progress = quietly
) -> tuple[StoredHead, IO[bytes]]:
    """One moment of the log as JSON Lines, in a temporary file. It is whole before anyone sees its first byte, so a
    fault is an error and never a shorter log."""
    caller.require(Role.JUDGE, tournament, "Exporting the log")
    with ExitStack() as unless_it_fails, service.database.reading() as connection:
        file = unless_it_fails.enter_context(SpooledTemporaryFile(EXPORT_IN_MEMORY_BYTES))
        head, written = existing(store.head(connection, tournament), tournament), 0
        for row in progress(store.whole_log(connection, tournament), tournament, head.seq):
            file.write(f"{row.stored.line}\n".encode())
            written += 1
        if written < head.seq:
            raise Refusal(
                "damaged_log", f"Only {written:,} of this log's {head.seq:,} entries are stored. Restore a backup."
            )
        unless_it_fails.pop_all()
    file.seek(0)
    return head, file
