"""Backups. Whatever the database, a backup is one SQLite file, which Warledger can also serve as it is."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, delete, insert, select

from service.commands import webhook_store
from service.commands.maintenance import Progress, open_service, quietly
from service.commands.service import Service
from service.domain.refusals import Refusal
from service.domain.ruleset import Rulesets
from service.events import store
from service.events.errors import DamagedDatabase, UnusableDatabase
from service.events.opening import migrate
from service.events.sqlite import Sqlite
from service.events.tables import metadata
from service.settings import Settings


def back_up(service: Service, path: Path, progress: Progress = quietly) -> int:
    """Copies one moment of the database into a new file, and holds up no writer. Returns how many tournaments."""
    with closing(Sqlite(path)) as backup:
        migrate(backup)
        with service.database.reading() as source, backup.writing() as target:
            tournaments = _copy(source, target, progress)
        with backup.querying() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = DELETE")  # one file, with nothing left in a WAL
    return tournaments


@contextmanager
def opened_backup(path: Path, rulesets: Rulesets) -> Iterator[Service]:
    """A copy, with whatever a crash left in the file's WAL. An older backup is migrated, and the original stays."""
    original = Sqlite(path)
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.db"
        try:
            original.check_sound()
            if not path.stat().st_size:
                raise UnusableDatabase(f"{path} is empty, and not a backup.")
            original.copy_to(copy)
            backup = open_service(Settings(f"sqlite:///{copy}"), rulesets)
        except DamagedDatabase:
            raise UnusableDatabase(
                f"{path} is damaged, or is not a backup. Nothing was restored: try another. "
                "For the export of one tournament, use `warledger import`."
            ) from None
        except UnusableDatabase as error:
            raise UnusableDatabase(str(error).replace(str(copy.resolve()), str(path))) from None
        with closing(backup.database):
            yield backup


def restore(service: Service, backup: Service, progress: Progress = quietly) -> int:
    """Into a database with no tournament. Its tokens, keys and catalogue become the backup's."""
    with backup.database.reading() as source, service.database.administering() as target:
        if store.tournament_ids(target):
            raise Refusal(
                "database_in_use",
                f"{service.database.location} holds tournaments. Set WARLEDGER_DATABASE_URL to an empty database.",
            )
        return _copy(source, target, progress)


def _copy(source: Connection, target: Connection, progress: Progress) -> int:
    for table in reversed(metadata.sorted_tables):
        target.execute(delete(table))
    for table in progress(metadata.sorted_tables, "Copying", len(metadata.sorted_tables)):
        for rows in source.execute(select(table).execution_options(yield_per=store.PAGE)).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in rows])
    webhook_store.pause_copies(target)
    return len(store.tournament_ids(target))
