"""The stored projections as a whole. They can be thrown away, and are then rebuilt from the log."""

from sqlalchemy import Connection, inspect

from service.events.tables import metadata
from service.projections import listings, result_table
from service.projections.listings import Listing
from service.projections.state import TournamentState

_TABLES = [listings.listings, result_table.match_reports]


def have_tables(connection: Connection) -> bool:
    return {table.name for table in _TABLES} <= set(inspect(connection).get_table_names())


def recreate_tables(connection: Connection) -> None:
    """Empty, so that every tournament is then outdated."""
    metadata.drop_all(connection, _TABLES)
    metadata.create_all(connection, _TABLES)


def replace_all(connection: Connection, replayed: TournamentState) -> None:
    result_table.clear(connection, replayed.head.tournament)
    result_table.save(connection, replayed.head, replayed.unsaved_results())
    listings.save(connection, Listing.of(replayed))
