"""Reading and appending the log. Every function runs in its caller's transaction."""

from collections.abc import Iterator, Sequence
from secrets import token_hex
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, text, update

from service.events.chain import ORIGIN, Link
from service.events.tables import entries, heads

PAGE = 1000


class StoredHead(NamedTuple):
    seq: int
    hash: str
    own_seq: int
    epoch: str


class Row(NamedTuple):
    seq: int
    match: str | None
    link: Link


# Built once: composing a statement costs more than running it.
_HEAD = select(heads.c.seq, heads.c.hash, heads.c.own_seq, heads.c.epoch).where(heads.c.tournament_id == bindparam("t"))
_LOCK_HEAD = _HEAD.with_for_update()
_MOVE_HEAD = update(heads).where(heads.c.tournament_id == bindparam("t"))
_OPEN_HEAD = text(
    "INSERT INTO heads (tournament_id, seq, hash, own_seq, epoch) VALUES (:t, 0, :origin, 0, :epoch) "
    "ON CONFLICT (tournament_id) DO NOTHING"
)
_APPEND = insert(entries)
_SPAN = (
    select(entries.c.seq, entries.c.match_id, entries.c.body, entries.c.hash)
    .where(
        entries.c.tournament_id == bindparam("t"),
        entries.c.seq > bindparam("after"),
        entries.c.seq <= bindparam("upto"),
    )
    .order_by(entries.c.seq)
)
_PAGE = _SPAN.limit(bindparam("limit"))
_MATCH_SPAN = _SPAN.where(entries.c.match_id == bindparam("match"))
_OWN_SPAN = _SPAN.where(entries.c.match_id.is_(None))


def tournament_ids(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(heads.c.tournament_id).order_by(heads.c.tournament_id)).all()


def head(connection: Connection, tournament: str) -> StoredHead | None:
    row = connection.execute(_HEAD, {"t": tournament}).first()
    return StoredHead(*row) if row else None


def lock_head(connection: Connection, tournament: str) -> StoredHead | None:
    """Writers queue here until commit. That keeps seqs free of gaps, so a reader with a cursor misses nothing."""
    row = connection.execute(_LOCK_HEAD, {"t": tournament}).first()
    return StoredHead(*row) if row else None


def open_log(connection: Connection, tournament: str) -> StoredHead:
    """Locks a tournament's head, making it first if need be. A new one is at seq 0."""
    connection.execute(_OPEN_HEAD, {"t": tournament, "origin": ORIGIN, "epoch": token_hex(16)})
    return StoredHead(*connection.execute(_LOCK_HEAD, {"t": tournament}).one())


def append(connection: Connection, tournament: str, locked: StoredHead, rows: Sequence[Row]) -> StoredHead:
    connection.execute(
        _APPEND,
        [
            {"tournament_id": tournament, "seq": seq, "match_id": match, "body": link.body, "hash": link.hash}
            for seq, match, link in rows
        ],
    )
    own_seq = max((row.seq for row in rows if row.match is None), default=locked.own_seq)
    moved = StoredHead(rows[-1].seq, rows[-1].link.hash, own_seq, locked.epoch)
    connection.execute(_MOVE_HEAD, {"t": tournament, "seq": moved.seq, "hash": moved.hash, "own_seq": own_seq})
    return moved


def renew_epoch(connection: Connection, tournament: str) -> None:
    connection.execute(_MOVE_HEAD, {"t": tournament, "epoch": token_hex(16)})


def purge(connection: Connection, tournament: str) -> None:
    connection.execute(delete(heads).where(heads.c.tournament_id == tournament))


def stream(connection: Connection, tournament: str, match: str | None, after: int, upto: int) -> list[Row]:
    """The entries of one match, or with no `match` the tournament's own."""
    found = connection.execute(
        _OWN_SPAN if match is None else _MATCH_SPAN, {"t": tournament, "match": match, "after": after, "upto": upto}
    )
    return [Row(seq, match, Link(body, digest)) for seq, _, body, digest in found]


def page(connection: Connection, tournament: str, after: int, upto: int, limit: int = PAGE) -> list[Row]:
    found = connection.execute(_PAGE, {"t": tournament, "after": after, "upto": upto, "limit": limit})
    return [Row(seq, match, Link(body, digest)) for seq, match, body, digest in found]


def whole_log(connection: Connection, tournament: str) -> Iterator[Row]:
    """Every stored entry, whatever the head row claims, a page at a time."""
    after = 0
    while rows := page(connection, tournament, after, upto=2**53):
        yield from rows
        after = rows[-1].seq
