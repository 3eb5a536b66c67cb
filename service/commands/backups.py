"""Backups. Whatever the database, a backup is one SQLite file, which Warledger can also serve as it is."""

from contextlib import closing
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, delete, insert, select

from service.commands import tokens  # noqa: F401 - it declares a table of its own
from service.commands.odyssey import catalogue  # noqa: F401 - and so does this
from service.commands.service import Service
from service.commands.upkeep import Progress, quietly
from service.events import store
from service.events.errors import UnusableDatabase
from service.events.opening import migrate
from service.events.sqlite import Sqlite
from service.events.tables import metadata
from service.rules.refusals import Refusal


def back_up(service: Service, path: Path, progress: Progress = quietly) -> int:
    """Copies one moment of the database, and holds up no writer. Returns how many tournaments it has."""
    if path.exists():
        raise Refusal("file_exists", f"{path} exists, and a backup never overwrites. Choose another name.")
    with TemporaryDirectory(dir=path.parent) as folder:  # the file appears only once it is whole
        with closing(Sqlite(Path(folder) / "backup.db")) as backup:
            migrate(backup)
            with service.database.reading() as source, backup.writing() as target:
                tournaments = _copy(source, target, progress)
            with backup.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = DELETE")  # one file, with nothing left in a WAL
        backup.path.replace(path)
    return tournaments


def restore(service: Service, path: Path, progress: Progress = quietly) -> int:
    """Into a database with no tournament. Its tokens and catalogue become the backup's."""
    with TemporaryDirectory() as folder, closing(Sqlite(Path(folder) / path.name)) as backup:
        copyfile(path, backup.path)  # an older backup is migrated, and the original must stay as it is
        if not backup.path.stat().st_size:
            raise UnusableDatabase(f"{path} is empty, and not a backup.")
        migrate(backup)
        with backup.reading() as source, service.database.administering() as target:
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
    return len(store.tournament_ids(target))
