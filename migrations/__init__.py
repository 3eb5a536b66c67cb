"""Alembic migrations. `service.events.opening.migrate` runs them."""
