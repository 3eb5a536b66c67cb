"""The catalogue in the database. It is outside the log: forces carry copies of their cards."""

from collections.abc import Mapping
from secrets import token_hex
from typing import Any

import msgspec
from sqlalchemy import Column, Connection, String, Table, Text, bindparam, delete, insert, select

from service.events.tables import metadata
from service.games.odyssey.catalogue.index import Catalogue, GeneralList
from service.games.odyssey.catalogue.records import Record
from service.games.odyssey.rules.forces.muster import Roll


def _keyed(name: str) -> Table:
    return Table(name, metadata, Column("key", Text, primary_key=True), Column("body", Text, nullable=False))


# One row, drawn anew at every change, tells a worker whether the catalogue that it remembers still stands.
editions = Table("catalogue_editions", metadata, Column("id", String(32), primary_key=True))
_PARTS: dict[str, tuple[Table, type[Any]]] = {
    "records": (_keyed("catalogue_units"), Record),
    "rolls": (_keyed("catalogue_lists"), Roll),
    "general_lists": (_keyed("catalogue_general_lists"), GeneralList),
}


def edition(connection: Connection) -> str | None:
    found: str | None = connection.scalar(select(editions.c.id))
    return found


def read(connection: Connection) -> Catalogue:
    parts = {}
    for name, (table, shape) in _PARTS.items():
        decode = msgspec.json.Decoder(shape).decode
        parts[name] = {key: decode(body) for key, body in connection.execute(select(table))}
    return Catalogue(**parts)


def save(connection: Connection, before: Catalogue, after: Catalogue) -> None:
    for name, (table, _) in _PARTS.items():
        _save_changes(connection, table, getattr(before, name), getattr(after, name))
    connection.execute(delete(editions))
    connection.execute(insert(editions).values(id=token_hex(16)))


def _save_changes(connection: Connection, table: Table, old: Mapping[str, object], new: Mapping[str, object]) -> None:
    if stale := [{"stale": key} for key, value in old.items() if new.get(key) != value]:
        connection.execute(delete(table).where(table.c.key == bindparam("stale")), stale)
    if fresh := [key for key, value in new.items() if old.get(key) != value]:
        rows = [{"key": key, "body": msgspec.json.encode(new[key]).decode()} for key in fresh]
        connection.execute(insert(table), rows)
