"""From a URL to a database whose tables are up to date."""

from importlib.resources import files
from pathlib import Path

from sqlalchemy import inspect, make_url
from sqlalchemy.exc import ArgumentError

from service.events.database import Database
from service.events.errors import Unavailable, UnusableDatabase
from service.events.postgres import Postgres
from service.events.sqlite import Sqlite

MIGRATIONS = Path(str(files("migrations")))
_EXAMPLES = "Set WARLEDGER_DATABASE_URL to something like sqlite:///warledger.db or postgresql://user@host/name."


def connect(url: str) -> Database:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise UnusableDatabase(f"The database URL cannot be read. {_EXAMPLES}") from None
    backend = parsed.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return Postgres(parsed)
    if backend != "sqlite":
        raise UnusableDatabase(f"Warledger runs on SQLite or PostgreSQL, not on {backend}. {_EXAMPLES}")
    if parsed.database in (None, "", ":memory:"):
        raise UnusableDatabase(f"An in-memory database would lose everything it acknowledged. {_EXAMPLES}")
    return Sqlite(Path(str(parsed.database)))


def migrate(database: Database, migrations: Path = MIGRATIONS) -> None:
    """A database that is refused is left exactly as it was."""
    try:
        _migrate(database, migrations)
    except Unavailable as fault:
        raise UnusableDatabase(f"Cannot open {database.location}. {fault} ({str(fault.__cause__).strip()})") from None
    except OSError as error:
        raise UnusableDatabase(f"Cannot open {database.location}: {error}. Check WARLEDGER_DATABASE_URL.") from None


def _migrate(database: Database, migrations: Path) -> None:
    # Alembic takes a third of a second to import, which commands without a database need not pay.
    from alembic import command
    from alembic.config import Config
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    latest = scripts.get_current_head()
    if database.exists():
        database.check_sound()
        with database.inspecting() as connection:
            has_tables = bool(inspect(connection).get_table_names())
            found = MigrationContext.configure(connection).get_current_revision()
        if found == latest:
            return
        if found and found not in {script.revision for script in scripts.walk_revisions()}:
            raise UnusableDatabase(
                f"{database.location} was written by a newer Warledger (schema {found}). Upgrade to open it."
            )
        if has_tables and not found and isinstance(database, Sqlite):
            raise UnusableDatabase(f"{database.location} is another program's database. {_EXAMPLES}")

    with database.administering() as connection:
        found = MigrationContext.configure(connection).get_current_revision()  # another host may have been first
        if found not in (None, latest):
            database.keep_copy(f"schema-{found}")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
