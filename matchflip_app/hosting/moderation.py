"""`matchflip remove-nickname` and `remove-deck`: taking down what a player has put up."""

import argparse
import asyncio
import re
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from ..services.errors import StartError
from ..services.settings import settings

Answer = TypeVar("Answer")

# A short link, the address that it leads to, or the code alone.
DECK_LINK = re.compile(r"(?:/d/|[?&]shared=|^(?=\w+$))(\w+)")


def add_remove_command(commands: Any) -> None:
    summary = "remove every leaderboard entry under a nickname, whatever its case or spacing"
    parser = commands.add_parser("remove-nickname", help=summary, description=summary)
    parser.add_argument("nickname")
    parser.set_defaults(run=_remove_nickname)

    summary = "delete a shared deck, with its pictures and sounds"
    parser = commands.add_parser("remove-deck", help=summary, description=summary)
    parser.add_argument("link")
    parser.set_defaults(run=_remove_deck)


def _remove_nickname(options: argparse.Namespace) -> int:
    from ..services import running
    from ..store.nicknames import BadNicknameError, well_formed

    try:
        nickname = well_formed(options.nickname)
    except BadNicknameError:
        raise StartError("A nickname is 1 to 20 characters that can be seen.") from None
    removed = _in_database(lambda: running.leaderboard().remove_nickname(nickname))
    if not removed:
        raise StartError(f"The leaderboard has no entry under {nickname}.")
    print(f"Removed {removed} {'entry' if removed == 1 else 'entries'} under {nickname}.")
    return 0


def _remove_deck(options: argparse.Namespace) -> int:
    from ..services.decks import shared_decks

    codes = DECK_LINK.findall(options.link.strip())
    if not codes:
        raise StartError("Give a shared deck's link, which ends in /d/ and its code.")
    code = codes[-1].lower()
    removed = _in_database(lambda: shared_decks().take_down(code))
    if not removed:
        raise StartError(f"No shared deck has the code {code}.")
    # As a literal, since a stranger's text could steer the terminal.
    print(f"Removed the deck {removed['name']!r}, of {removed['pairs']} pairs.")
    return 0


def _in_database(work: Callable[[], Coroutine[None, None, Answer]]) -> Answer:
    from ..services import running
    from ..store.database import DatabaseDownError

    file = settings().data_dir / running.SQLITE_FILE
    if not settings().database_url and not file.exists():
        raise StartError(f"There is no database at {file}. Use the server's settings.")
    try:
        return asyncio.run(work())
    except DatabaseDownError:
        raise StartError("Try again when the database is back.") from None
    finally:
        running.database().close()
