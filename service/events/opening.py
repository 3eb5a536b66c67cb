"""From a URL to a database whose tables are up to date."""

from importlib.resources import files
from pathlib import Path

from sqlalchemy import inspect, make_url, text
from sqlalchemy.exc import ArgumentError

from service.events.database import Database
from service.events.errors import Unavailable, UnusableDatabase
from service.events.sqlite import Sqlite
from service.events.tables import entries, heads

MIGRATIONS = Path(str(files("migrations")))
_EXAMPLES = "Set WARLEDGER_DATABASE_URL to something like sqlite:///warledger.db or postgresql://user@host/name."
_VERSIONS = text("SELECT version_num FROM alembic_version")
_LOG_TABLES = {heads.name, entries.name}


def connect(url: str) -> Database:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise UnusableDatabase(f"The database URL cannot be read. {_EXAMPLES}") from None
    backend = parsed.get_backend_name()
    if backend in ("postgresql", "postgres"):
        try:
            from service.events.postgres import Postgres
        except ImportError:
            raise UnusableDatabase("PostgreSQL needs the postgresql extra: pip install '.[postgresql]'.") from None
        return Postgres(parsed)
    if backend != "sqlite":
        raise UnusableDatabase(f"Warledger runs on SQLite or PostgreSQL, not on {backend}. {_EXAMPLES}")
    if parsed.database in (None, "", ":memory:"):
        raise UnusableDatabase(f"An in-memory database would lose everything it acknowledged. {_EXAMPLES}")
    return Sqlite(Path(str(parsed.database)))


def migrate(database: Database, migrations: Path = MIGRATIONS, *, for_writing: bool = True) -> None:
    """A database that is refused is left exactly as it was."""
    try:
        _migrate(database, migrations, for_writing)
    except Unavailable as fault:
        raise UnusableDatabase(f"Cannot open {database.location}. {fault} ({str(fault.__cause__).strip()})") from None
    except OSError as error:
        raise UnusableDatabase(f"Cannot open {database.location}: {error}. Check WARLEDGER_DATABASE_URL.") from None


def _migrate(database: Database, migrations: Path, for_writing: bool) -> None:
    # Alembic takes a third of a second to import, which commands without a database need not pay.
    from alembic import command
    from alembic.config import Config
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    latest = scripts.get_current_head()

    database.check_sound()
    found = _schema_of(database) if database.exists() else None
    if found and found not in {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabase(
            f"{database.location} was written by a newer Warledger (schema {found}). Upgrade to open it."
        )
    if not found and (drawback := database.drawback()):
        raise UnusableDatabase(drawback)
    if for_writing or found != latest:
        database.prepare_for_writes()
    if found == latest:
        return
    with database.administering() as connection:
        found = MigrationContext.configure(connection).get_current_revision()  # another host may have been first
        if found not in (None, latest):
            database.keep_copy(f"schema-{found}")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _schema_of(database: Database) -> str | None:
    """None if it has no tables of ours yet. On PostgreSQL they may stand beside another program's."""
    with database.inspecting() as connection:
        tables = set(inspect(connection).get_table_names())
        versions = connection.scalars(_VERSIONS).all() if "alembic_version" in tables else []
    if len(versions) == 1 and tables >= _LOG_TABLES:
        return str(versions[0])
    if versions or tables & _LOG_TABLES or (tables and isinstance(database, Sqlite)):
        raise UnusableDatabase(f"{database.location} is another program's database. Use an empty one. {_EXAMPLES}")
    return None
