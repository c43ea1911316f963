"""A player is a secret that their browser keeps. The server keeps only its hash."""

import re
from hashlib import sha256
from secrets import token_urlsafe
from typing import Any

# The number is the format's version.
SECRET = re.compile(r"1\.[\w-]{32}", re.ASCII)


def new_secret() -> str:
    return f"1.{token_urlsafe(24)}"


def player_id(secret: Any) -> str | None:
    """None for anything that `new_secret` could not have given."""
    if not isinstance(secret, str) or not SECRET.fullmatch(secret):
        return None
    return sha256(secret.encode()).hexdigest()[:32]
