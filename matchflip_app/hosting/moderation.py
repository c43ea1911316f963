"""`matchflip remove-nickname`: taking a name off the leaderboard."""

import argparse
import asyncio
from typing import Any

from ..services.errors import StartError
from ..services.settings import settings


def add_remove_command(commands: Any) -> None:
    summary = "remove every leaderboard entry under a nickname, whatever its case or spacing"
    parser = commands.add_parser("remove-nickname", help=summary, description=summary)
    parser.add_argument("nickname")
    parser.set_defaults(run=_remove)


def _remove(options: argparse.Namespace) -> int:
    from ..services import running
    from ..store.database import DatabaseDownError
    from ..store.nicknames import BadNicknameError, well_formed

    file = settings().data_dir / running.SQLITE_FILE
    if not settings().database_url and not file.exists():
        raise StartError(f"There is no database at {file}. Use the server's settings.")
    try:
        nickname = well_formed(options.nickname)
        removed = asyncio.run(running.leaderboard().remove_nickname(nickname))
    except BadNicknameError:
        raise StartError("A nickname is 1 to 20 characters that can be seen.") from None
    except DatabaseDownError:
        raise StartError("Try again when the database is back.") from None
    finally:
        running.database().close()
    if not removed:
        raise StartError(f"The leaderboard has no entry under {nickname}.")
    print(f"Removed {removed} {'entry' if removed == 1 else 'entries'} under {nickname}.")
    return 0
