"""Putting another log in the place of a tournament's, in the caller's transaction."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, Table, insert, or_, select, tuple_

from service.events import store
from service.events.store import EntryRow, StoredHead
from service.events.tables import entries, heads, metadata


def swap_log(connection: Connection, tournament: str, log: Iterator[EntryRow]) -> StoredHead:
    """Entries can be deleted only with their head row, which takes every row of the tournament with it. So those of
    all other tables are put back. The new head has a new epoch, and workers drop what they remember."""
    kept = {
        table: connection.execute(select(table).where(is_owned).with_for_update()).mappings().all()
        for table, is_owned in _owned_rows(tournament).items()
        if table not in (heads, entries)
    }
    store.purge(connection, tournament)
    head = store.append_all(connection, tournament, store.open_log(connection, tournament), log)
    for table, rows in kept.items():
        if rows:
            connection.execute(insert(table), [dict(row) for row in rows])
    return head


def _owned_rows(tournament: str) -> dict[Table, ColumnElement[bool]]:
    """For each table that leads to the head row by foreign keys, parents first: which of its rows do."""
    owned = {heads: heads.c.tournament_id == tournament}
    for table in metadata.sorted_tables:
        links = [
            tuple_(*key.columns).in_(select(*(each.column for each in key.elements)).where(owned[key.referred_table]))
            for key in table.foreign_key_constraints
            if key.referred_table in owned
        ]
        if links:
            owned[table] = or_(*links)
    return owned
