"""`matchflip move-database`: from SQLite to PostgreSQL."""

import argparse
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ..services.errors import StartError
from ..services.settings import DatabaseUrl, reason_for, settings

__all__ = ["add_move_command"]


def add_move_command(commands: Any) -> None:
    summary = "copy the SQLite database into an empty PostgreSQL one, while no server runs"
    parser = commands.add_parser("move-database", help=summary, description=summary)
    parser.add_argument(
        "url", nargs="?", metavar="URL", help="postgresql://...; by default, MATCHFLIP_DATABASE_URL"
    )
    parser.set_defaults(run=_move)


def _move(options: argparse.Namespace) -> int:
    from ..services.running import SQLITE_FILE
    from ..store.moving import MoveError, move

    address, file = _address(options.url), settings().data_dir / SQLITE_FILE
    if not file.exists():
        raise StartError(f"There is no database at {file}. Use the server's settings.")
    try:
        counts = move(file, address)
    except MoveError as error:
        raise StartError(f"Nothing was copied. {error}") from None
    for table, rows in counts.items():
        print(f"{rows:>12,}  {table}")
    print(f"Copied and counted {sum(counts.values()):,} rows. {file} is as it was.")
    print("Start Match Flip with that address in MATCHFLIP_DATABASE_URL.")
    return 0


def _address(given: str | None) -> str:
    try:
        url = TypeAdapter(DatabaseUrl).validate_python(given) if given else settings().database_url
    except ValidationError as error:
        raise StartError(f"The URL {reason_for(error)}.") from None
    if url is None:
        raise StartError("Give PostgreSQL's address, here or in MATCHFLIP_DATABASE_URL.")
    return url.get_secret_value()
