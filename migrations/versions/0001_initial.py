"""The log, its projections, tokens, and the unit catalogue."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

REFUSAL = "log entries are append-only"

# An entry may go only after its head row has, which deletes the whole tournament.
SQLITE_GUARDS = (
    f"CREATE TRIGGER entries_no_update BEFORE UPDATE ON entries BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END",
    f"""CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries
        WHEN EXISTS (SELECT 1 FROM heads WHERE tournament_id = OLD.tournament_id)
        BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END""",
    # INSERT OR REPLACE deletes without firing the trigger above.
    f"""CREATE TRIGGER entries_no_replace BEFORE INSERT ON entries
        WHEN EXISTS (SELECT 1 FROM entries WHERE tournament_id = NEW.tournament_id AND seq = NEW.seq)
        BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END""",
)
POSTGRES_GUARDS = (
    f"""CREATE FUNCTION refuse_entry_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF TG_OP = 'DELETE' THEN
                IF NOT EXISTS (SELECT 1 FROM heads WHERE tournament_id = OLD.tournament_id) THEN
                    RETURN OLD;
                END IF;
            END IF;
            RAISE EXCEPTION '{REFUSAL}';
        END $$""",
    """CREATE TRIGGER entries_no_change BEFORE UPDATE OR DELETE ON entries
       FOR EACH ROW EXECUTE FUNCTION refuse_entry_change()""",
    """CREATE TRIGGER entries_no_truncate BEFORE TRUNCATE ON entries
       FOR EACH STATEMENT EXECUTE FUNCTION refuse_entry_change()""",
)


def _tournament(table: str, *, nullable: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("heads.tournament_id", ondelete="CASCADE", name=f"fk_{table}_tournament_id")
    return sa.Column("tournament_id", sa.String(64), owner, nullable=nullable)


def upgrade() -> None:
    op.create_table(
        "heads",
        sa.Column("tournament_id", sa.String(64), nullable=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("own_seq", sa.BigInteger, nullable=False),
        sa.Column("epoch", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", name="pk_heads"),
    )
    op.create_table(
        "entries",
        _tournament("entries"),
        sa.Column("seq", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("match_id", sa.String(64)),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", "seq", name="pk_entries"),
    )
    op.create_index("ix_entries_stream", "entries", ["tournament_id", "match_id", "seq"])
    for guard in SQLITE_GUARDS if op.get_bind().dialect.name == "sqlite" else POSTGRES_GUARDS:
        op.execute(guard)

    op.create_table(
        "listings",
        _tournament("listings"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("ruleset", sa.String(64), nullable=False),
        sa.Column("created_at", sa.String(32), nullable=False),
        sa.Column("private", sa.Boolean, nullable=False),
        sa.Column("final", sa.Boolean, nullable=False),
        sa.Column("code_version", sa.String(64), nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", name="pk_listings"),
    )
    op.create_table(
        "match_reports",
        _tournament("match_reports"),
        sa.Column("match_id", sa.String(64), nullable=False),
        sa.Column("seq", sa.BigInteger, nullable=False),
        sa.Column("report", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("tournament_id", "match_id", name="pk_match_reports"),
    )
    op.create_table(
        "tokens",
        sa.Column("id", sa.String(64), nullable=False),
        _tournament("tokens", nullable=True),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("match_id", sa.String(64)),
        sa.Column("created_at", sa.String(32), nullable=False),
        sa.Column("revoked_at", sa.String(32)),
        sa.PrimaryKeyConstraint("id", name="pk_tokens"),
        sa.UniqueConstraint("hash", name="uq_tokens_hash"),
    )
    op.create_index("ix_tokens_tournament_id", "tokens", ["tournament_id"])

    op.create_table(
        "catalogue_editions",
        sa.Column("id", sa.String(32), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_catalogue_editions"),
    )
    for table in ("catalogue_units", "catalogue_lists", "catalogue_general_lists"):
        op.create_table(
            table,
            sa.Column("key", sa.Text, nullable=False),
            sa.Column("body", sa.Text, nullable=False),
            sa.PrimaryKeyConstraint("key", name=f"pk_{table}"),
        )
