"""Runs on the caller's connection, which holds the migration lock and commits or rolls back the lot."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
