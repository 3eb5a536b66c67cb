"""Alembic migrations. `service.events.schema.migrate` runs them."""
