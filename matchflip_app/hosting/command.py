"""The `matchflip` command."""

import argparse
import io
import sys

from ..services.errors import StartError
from ..services.settings import settings
from .moderation import add_remove_command
from .move_database import add_move_command


def _serve(options: argparse.Namespace) -> int:
    from .serve import serve

    serve(settings(), options.lan)
    return 0


def _check(options: argparse.Namespace) -> int:
    from .check import check

    return check(options.picture)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="matchflip",
        description="Serve Match Flip. Settings, such as PORT, come from the environment or .env.",
    )
    parser.add_argument(
        "--lan", action="store_true", help="also listen on the local network, for a phone"
    )
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="other commands")
    check = commands.add_parser("check", help="try the key, the models, the database and Redis")
    check.add_argument(
        "--picture", action="store_true", help="also make one picture, which may cost money"
    )
    check.set_defaults(run=_check)
    add_remove_command(commands)
    add_move_command(commands)
    return parser


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A nickname or a folder's name need not fit the system's code page.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        sys.exit(options.run(options))
    except StartError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
