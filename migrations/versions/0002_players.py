"""Players' own tokens, and the service's keys."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("player_id", sa.String(64)))
    op.create_table(
        "service_keys",
        sa.Column("purpose", sa.String(32), nullable=False),
        sa.Column("secret", sa.String(64), nullable=False),
        sa.PrimaryKeyConstraint("purpose", name="pk_service_keys"),
    )
