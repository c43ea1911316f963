"""The shelf and the leaderboard."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "shelf",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.LargeBinary, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Index("shelf_by_expiry", "expires"),
    )
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("nickname", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
        sa.Index("players_by_nickname", "folded"),
    )
    op.create_table(
        "posted_rounds",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("posted", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("ranking", sa.Text, primary_key=True),
        sa.Column("sort_key", sa.BigInteger, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Integer, nullable=False),
        sa.Index("entries_in_order", "ranking", "sort_key", "player"),
    )
    op.create_table(
        "tallies",
        sa.Column("ranking", sa.Text, primary_key=True),
        sa.Column("shift", sa.SmallInteger, primary_key=True),
        sa.Column("prefix", sa.BigInteger, primary_key=True),
        sa.Column("entries", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
