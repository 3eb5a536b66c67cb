"""Reading entries as they are stored."""

from collections.abc import Iterator

from service.commands.access import Caller
from service.commands.service import Service
from service.events import store
from service.events.chain import Link
from service.events.store import StoredHead
from service.rules.refusals import NotAllowed
from service.rules.roles import Role


def entries(service: Service, caller: Caller, tournament: str, match: str | None, after: int, limit: int) -> list[Link]:
    """Voided ones included. A scorer may list a match, once nothing in it is secret."""
    caller.require(Role.SCORER if match else Role.JUDGE, tournament, "Reading the log")
    caller.require_match(match)
    with service.reading(caller, tournament) as ledger:
        head = ledger.head.seq
        if match and ledger.match(match).state.sealed and not caller.holds(Role.JUDGE, tournament):
            raise NotAllowed(
                "match_sealed", "A scorer can list a match's entries once every side has made its secret choice."
            )
    with service.database.reading() as connection:
        if match:
            return [row.link for row in store.stream(connection, tournament, match, after, head)[:limit]]
        return [row.link for row in store.page(connection, tournament, after, head, limit)]


def export(service: Service, caller: Caller, tournament: str) -> tuple[StoredHead, Iterator[bytes]]:
    """JSON Lines, up to the head as it is now."""
    caller.require(Role.JUDGE, tournament, "Exporting the log")
    head = service.head(tournament)
    return head, _lines(service, tournament, head.seq)


def _lines(service: Service, tournament: str, upto: int) -> Iterator[bytes]:
    """Entries never change, so each page has a transaction of its own and a slow download holds none."""
    for after in range(0, upto, store.PAGE):
        with service.database.reading() as connection:
            rows = store.page(connection, tournament, after, upto)
        yield from (f"{row.link.line}\n".encode() for row in rows)
