"""Reading and appending the log. Every function runs in its caller's transaction."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from secrets import token_hex
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, Integer, bindparam, delete, insert, select, text, update

from service.domain.refusals import NotFound
from service.events.chain import ORIGIN, StoredEntry
from service.events.errors import DamagedLog
from service.events.statements import Statement
from service.events.tables import entries, heads

PAGE = 1000


class StoredHead(NamedTuple):
    seq: int
    hash: str
    own_seq: int
    epoch: str


class EntryRow(Struct, frozen=True, gc=False):
    seq: int
    match: str | None
    stored: StoredEntry


_head = select(heads.c.seq, heads.c.hash, heads.c.own_seq, heads.c.epoch).where(heads.c.tournament_id == bindparam("t"))
_HEAD = Statement(_head)
_LOCK_HEAD = Statement(_head.with_for_update())
_MOVE_HEAD = Statement(
    update(heads)
    .where(heads.c.tournament_id == bindparam("t"))
    .values(seq=bindparam("seq"), hash=bindparam("hash"), own_seq=bindparam("own_seq"))
)
_OPEN_HEAD = text(
    "INSERT INTO heads (tournament_id, seq, hash, own_seq, epoch) VALUES (:t, 0, :origin, 0, :epoch) "
    "ON CONFLICT (tournament_id) DO NOTHING"
)
_APPEND = Statement(insert(entries))
_span = (
    select(entries.c.seq, entries.c.match_id, entries.c.body, entries.c.hash)
    .where(
        entries.c.tournament_id == bindparam("t"),
        entries.c.seq > bindparam("after"),
        entries.c.seq <= bindparam("upto"),
    )
    .order_by(entries.c.seq)
)
_PAGE = Statement(_span.limit(bindparam("limit", type_=Integer)))
_TRAIL = Statement(_span.with_only_columns(entries.c.match_id, entries.c.hash))
_MATCH_SPAN = Statement(_span.where(entries.c.match_id == bindparam("match")))
_OWN_SPAN = Statement(_span.where(entries.c.match_id.is_(None)))


def tournament_ids(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(heads.c.tournament_id).order_by(heads.c.tournament_id)).all()


def head(connection: Connection, tournament: str) -> StoredHead | None:
    return next(map(StoredHead._make, _HEAD.rows(connection, t=tournament)), None)


def existing(head: StoredHead | None, tournament: str) -> StoredHead:
    if head is None:
        raise NotFound("unknown_tournament", f"There is no tournament '{tournament}'. Check the id in the address.")
    return head


def lock_head(connection: Connection, tournament: str) -> StoredHead | None:
    """Writers queue here until commit. That keeps seqs free of gaps, so a reader with a cursor misses nothing."""
    while not (rows := _LOCK_HEAD.rows(connection, t=tournament)):
        if head(connection, tournament) is None:  # or else the log was swapped while this waited for its old head row
            return None
    return StoredHead(*rows[0])


def open_log(connection: Connection, tournament: str) -> StoredHead:
    """Locks a tournament's head, making it first if need be. A new one is at seq 0."""
    while (locked := lock_head(connection, tournament)) is None:
        connection.execute(_OPEN_HEAD, {"t": tournament, "origin": ORIGIN, "epoch": token_hex(16)})
    return locked


def append(connection: Connection, tournament: str, locked: StoredHead, rows: Sequence[EntryRow]) -> StoredHead:
    _APPEND.run(
        connection,
        [{"tournament_id": tournament, "seq": row.seq, "match_id": row.match, **asdict(row.stored)} for row in rows],
    )
    own_seq = max((row.seq for row in rows if row.match is None), default=locked.own_seq)
    moved = StoredHead(rows[-1].seq, rows[-1].stored.hash, own_seq, locked.epoch)
    _MOVE_HEAD.run(connection, [{"t": tournament, "seq": moved.seq, "hash": moved.hash, "own_seq": own_seq}])
    return moved


def append_all(connection: Connection, tournament: str, locked: StoredHead, rows: Iterator[EntryRow]) -> StoredHead:
    """A page at a time, since they may be more than memory holds."""
    while some := list(islice(rows, PAGE)):
        locked = append(connection, tournament, locked, some)
    return locked


def renew_epoch(connection: Connection, tournament: str) -> None:
    connection.execute(update(heads).where(heads.c.tournament_id == tournament).values(epoch=token_hex(16)))


def purge(connection: Connection, tournament: str) -> None:
    connection.execute(delete(heads).where(heads.c.tournament_id == tournament))


def stream(connection: Connection, tournament: str, match: str | None, after: int, upto: int) -> list[EntryRow]:
    """The entries of one match, or with no `match` the tournament's own."""
    found = (_OWN_SPAN if match is None else _MATCH_SPAN).rows(
        connection, t=tournament, match=match, after=after, upto=upto
    )
    return [EntryRow(seq, match, StoredEntry(body, digest)) for seq, _, body, digest in found]


def trail(connection: Connection, tournament: str, first: int, last: int) -> list[tuple[str | None, str]]:
    """The match and the hash of each entry."""
    return _TRAIL.rows(connection, t=tournament, after=first - 1, upto=last)


def page(connection: Connection, tournament: str, after: int, upto: int, limit: int = PAGE) -> list[EntryRow]:
    found = _PAGE.rows(connection, t=tournament, after=after, upto=upto, limit=limit)
    return [EntryRow(seq, match, StoredEntry(body, digest)) for seq, match, body, digest in found]


def entry(connection: Connection, tournament: str, seq: int) -> StoredEntry:
    for row in page(connection, tournament, seq - 1, seq):
        return row.stored
    raise DamagedLog(seq, "is missing from the database.")


def whole_log(connection: Connection, tournament: str) -> Iterator[EntryRow]:
    """A page at a time, whatever the head row claims, up to the first page that has a gap in its seqs."""
    for after in count(0, PAGE):
        yield from (rows := page(connection, tournament, after, after + PAGE))
        if len(rows) < PAGE:
            return
