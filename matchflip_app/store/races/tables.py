"""A row for each race and for each racer. Their JSON columns hold the rules' plain data."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from ..tables import metadata

__all__ = ["racers", "races"]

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
