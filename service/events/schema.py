"""Bringing a database's tables up to date."""

from importlib.resources import files

from sqlalchemy.exc import DBAPIError

from service.events.database import Database
from service.events.errors import UnusableDatabase


def migrate(database: Database) -> None:
    # Alembic takes a third of a second to import, which commands without a database need not pay.
    from alembic import command
    from alembic.config import Config
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    try:
        if database.exists():
            with database.reading() as connection:
                current = MigrationContext.configure(connection).get_current_revision()
            if current == scripts.get_current_head():
                return
            if current and current not in {script.revision for script in scripts.walk_revisions()}:
                raise UnusableDatabase(
                    f"{database.location} was written by a newer Warledger (schema {current}). Upgrade to open it."
                )
        with database.migrating() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except (DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip()
        raise UnusableDatabase(f"Cannot open {database.location}: {cause}. Check WARLEDGER_DATABASE_URL.") from None
