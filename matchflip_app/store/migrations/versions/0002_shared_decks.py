"""Decks that their owners have uploaded, and their pictures and sounds."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "shared_decks",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("brief", sa.Boolean, nullable=False),
        sa.Column("bytes", sa.BigInteger, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Column("heading", sa.LargeBinary, nullable=False),
        sa.Column("deck", sa.LargeBinary, nullable=False),
        sa.Index("shared_decks_by_expiry", "expires"),
    )
    op.create_table(
        "deck_media",
        sa.Column(
            "deck", sa.Text, sa.ForeignKey("shared_decks.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
