"""Opening the database, and rebuilding what is derived from the log."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from service.commands.access import Caller
from service.commands.keys import signing_key
from service.commands.service import Service
from service.commands.token_store import require_still_valid
from service.domain.roles import Role
from service.domain.ruleset import Rulesets
from service.events import store
from service.events.errors import UnusableDatabase
from service.events.opening import connect, migrate
from service.projections import listings, stored
from service.projections.replay import Replay, check_head
from service.projections.state import TournamentState
from service.settings import Settings

TRACES_REMAIN = "Traces of it may remain in the database's files. docs/operations.md says how to remove them."

T = TypeVar("T")


class Progress(Protocol):
    """Wraps a long run of items in whatever shows progress."""

    def __call__(self, items: Iterable[T], label: str, total: int, /) -> Iterable[T]: ...


def quietly(items: Iterable[T], _label: str, _total: int) -> Iterable[T]:
    return items


def open_service(settings: Settings, rulesets: Rulesets, *, create: bool = True) -> Service:
    database = connect(settings.database_url)
    if not create and not database.exists():
        database.check_sound()
        raise UnusableDatabase(
            f"There is no database at {database.location}. Start `warledger serve` once, or set WARLEDGER_DATABASE_URL."
        )
    migrate(database, for_writing=create)
    with database.reading() as connection:
        thrown_away = not stored.have_tables(connection)
    if thrown_away:
        with database.administering() as connection:
            stored.recreate_tables(connection)
    signing_key(database)  # made now, so that the first sheet has its thumbprint
    return Service(database, rulesets, settings.admin_token)


def tournament_ids(service: Service) -> list[str]:
    with service.database.reading() as connection:
        return list(store.tournament_ids(connection))


def rebuild(service: Service, tournament: str, progress: Progress = quietly) -> TournamentState:
    """Safe beside a running server: the tournament's writers wait, and the new epoch makes its workers start afresh."""
    with service.database.administering() as connection:
        head = store.open_log(connection, tournament)
        rows = progress(store.whole_log(connection, tournament), tournament, head.seq)
        state = Replay((row.stored for row in rows), service.rulesets).finished().state
        check_head(state, head)
        stored.replace_all(connection, state)
        store.renew_epoch(connection, tournament)
    return state


def outdated(service: Service) -> list[str]:
    with service.database.reading() as connection:
        return listings.outdated(connection)


def purge(service: Service, caller: Caller, tournament: str) -> bool:
    """Deletes a tournament for good, with its log and its tokens. Returns whether no trace is left in the files."""
    caller.require(Role.ADMIN, None, "Purging a tournament")
    service.head(tournament)
    with service.database.administering() as connection:  # a long log takes its time
        require_still_valid(connection, caller)
        store.purge(connection, tournament)
    return service.database.erase_deleted()
