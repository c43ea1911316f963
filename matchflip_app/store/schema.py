"""Bringing a database up to this version's tables."""

from pathlib import Path
from threading import Lock

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

MIGRATIONS = Path(__file__).with_name("migrations")

# Alembic keeps the running migration in module globals.
_one_at_a_time = Lock()


class NewerSchemaError(Exception):
    """A later version has migrated the database, and this one must leave it alone."""


def upgrade(connection: Connection) -> None:
    """Run the migrations that are due. The caller keeps other processes out meanwhile."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _one_at_a_time:
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise NewerSchemaError(f"its schema, {current}, is from a newer version of Match Flip")
        command.upgrade(config, "head")
