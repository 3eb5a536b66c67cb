"""The tables of the log and its keys. The migrations also give `entries` triggers that refuse any change."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, MetaData, String, Table, Text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def owned_by_tournament(*, primary_key: bool = True) -> Column[str]:
    """Deleting a head row takes the whole tournament with it, and is the only way to delete an entry."""
    owner = ForeignKey("heads.tournament_id", ondelete="CASCADE")
    return Column("tournament_id", String(64), owner, primary_key=primary_key)


heads = Table(
    "heads",
    metadata,
    Column("tournament_id", String(64), primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("hash", String(64), nullable=False),
    # The last entry outside any match: a worker whose tournament is folded this far has nothing to fetch.
    Column("own_seq", BigInteger, nullable=False),
    # Drawn anew whenever what workers remember may be wrong rather than merely behind, as after a rebuild.
    Column("epoch", String(32), nullable=False),
)

entries = Table(
    "entries",
    metadata,
    owned_by_tournament(),
    Column("seq", BigInteger, primary_key=True, autoincrement=False),
    Column("match_id", String(64)),
    # Text, not JSONB, which would reorder keys and rewrite numbers under the hash.
    Column("body", Text, nullable=False),
    Column("hash", String(64), nullable=False),
    Index("ix_entries_stream", "tournament_id", "match_id", "seq"),
)

service_keys = Table(
    "service_keys",
    metadata,
    Column("purpose", String(32), primary_key=True),
    Column("secret", String(64), nullable=False),
)
