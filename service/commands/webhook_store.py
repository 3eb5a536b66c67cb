"""The table of webhooks. It has no notice and no player's name: deliveries are made from the log and a cursor."""

from dataclasses import dataclass
from secrets import token_hex

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Integer,
    String,
    Table,
    Text,
    bindparam,
    select,
    update,
)

from service.events.statements import Statement
from service.events.tables import heads, metadata, owned_by_tournament

RESTORED = "It came from a backup, and the service that made the backup may still be sending."

webhooks = Table(
    "webhooks",
    metadata,
    owned_by_tournament(),
    Column("id", String(64), primary_key=True),
    Column("url", Text, nullable=False),
    Column("secret", String(64), nullable=False),
    Column("created_at", String(32), nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("cursor_seq", BigInteger, nullable=False),
    Column("cursor_offset", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("problem", Text),
    Column("retry_at", BigInteger, nullable=False),
    Column("lease", String(32), nullable=False),
    Column("leased_until", BigInteger, nullable=False),
)


@dataclass(frozen=True, repr=False)  # the URL and the secret must reach no log
class Hook:
    """A row. Times to wait for are in milliseconds since 1970."""

    tournament_id: str
    id: str
    url: str
    secret: str
    created_at: str
    cursor_seq: int  # every notice up to this entry is delivered,
    cursor_offset: int = 0  # and so many of the next entry's
    paused: bool = False
    failures: int = 0  # in a row
    problem: str | None = None  # why it fails, or why the service paused it
    retry_at: int = 0
    lease: str = ""  # drawn anew at each write by a sender
    leased_until: int = 0


def _is_not_waiting_for(time: ColumnElement[int]) -> ColumnElement[bool]:
    """A time beyond the horizon was stored before the machine's clock was set back."""
    return ~time.between(bindparam("now"), bindparam("horizon"))


_DUE = Statement(
    select(webhooks.c.tournament_id, webhooks.c.id, webhooks.c.lease)
    .join(heads)
    .where(
        ~webhooks.c.paused,
        webhooks.c.cursor_seq < heads.c.seq,
        _is_not_waiting_for(webhooks.c.retry_at),
        _is_not_waiting_for(webhooks.c.leased_until),
    )
    .order_by(webhooks.c.cursor_seq)
)


def due(connection: Connection, now: int, horizon: int) -> list[tuple[str, str, str]]:
    """The tournament, id and lease of each hook that is behind its log, and that no sender holds. The one
    that is furthest behind comes first."""
    return _DUE.rows(connection, now=now, horizon=horizon)


def this_hook(tournament: str, hook: str) -> ColumnElement[bool]:
    return (webhooks.c.tournament_id == tournament) & (webhooks.c.id == hook)


def hooks_of(connection: Connection, tournament: str) -> dict[str, Hook]:
    """By id, the oldest first."""
    these = select(webhooks).where(webhooks.c.tournament_id == tournament).order_by("created_at", "id")
    return {row["id"]: Hook(**row) for row in connection.execute(these).mappings()}


def save_if_held(connection: Connection, hook: Hook, **changes: object) -> Hook | None:
    """None if it was deleted, or another sender has written since it was read. So only one can take it."""
    held = update(webhooks).where(this_hook(hook.tournament_id, hook.id), webhooks.c.lease == hook.lease)
    row = connection.execute(held.values(lease=token_hex(16), **changes).returning(webhooks)).mappings().first()
    return Hook(**row) if row else None


def pause_copies(connection: Connection) -> None:
    """In a backup, or a database restored from one. Trying out a backup must not post to anybody."""
    connection.execute(update(webhooks).where(~webhooks.c.paused).values(paused=True, problem=RESTORED, leased_until=0))
