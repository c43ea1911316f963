"""The tables as they are now. A change here needs a migration, and a test holds the two equal."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
)
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()

shelf = Table(
    "shelf",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("shelf_by_expiry", "expires"),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("nickname", Text, nullable=False),
    Column("folded", Text, nullable=False),
    Index("players_by_nickname", "folded"),
)

# Names no player, so that it can outlive their entries and still refuse a second posting.
posted_rounds = Table(
    "posted_rounds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("posted", BigInteger, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("player", Text, ForeignKey("players.id"), primary_key=True),
    Column("ranking", Text, primary_key=True),
    Column("sort_key", BigInteger, nullable=False),
    Column("score", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Index("entries_in_order", "ranking", "sort_key", "player"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("ranking", Text, primary_key=True),
    Column("shift", SmallInteger, primary_key=True),
    Column("prefix", BigInteger, primary_key=True),
    Column("entries", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# `id` and `owner` are digests of a deck's code and key, so the table gives neither away.
shared_decks = Table(
    "shared_decks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("brief", Boolean, nullable=False),
    Column("bytes", BigInteger, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Column("heading", LargeBinary, nullable=False),
    Column("deck", LargeBinary, nullable=False),
    Index("shared_decks_by_expiry", "expires"),
)

deck_media = Table(
    "deck_media",
    metadata,
    Column("deck", Text, ForeignKey("shared_decks.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

# The JSON columns of races and racers hold the rules' plain data.
races = Table(
    "races",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("ends", BigInteger, nullable=False),
    Column("expires", BigInteger, nullable=False),
    # How often the host has done what racers must hear of, and how often anything at all.
    Column("calls", Integer, nullable=False),
    Column("news", Integer, nullable=False),
    Column("record", JSON, nullable=False),
    Column("course", JSON, nullable=False),
    Index("races_by_code", "code", unique=True),
    Index("races_by_expiry", "expires"),
)

racers = Table(
    "racers",
    metadata,
    Column("race", Text, ForeignKey("races.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    # Counts every write, so that a tab can tell whether its copy is still good.
    Column("revision", Integer, nullable=False),
    # Counts the racer's arrival, start, matches and finish.
    Column("news", Integer, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("called", JSON, nullable=False),
    Column("progress", JSON, nullable=False),
    Column("run", JSON),
)


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes ON CONFLICT, which each dialect spells with a class of its own."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)
