"""Which pages may open a socket, or upload a deck."""

import logging
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Scope

from ..services.settings import Settings

logger = logging.getLogger("matchflip")


def is_allowed_origin(scope: Scope, settings: Settings, any_port: bool) -> bool:
    """A browser names the page's origin, and cannot be made to lie. Other clients name none.

    `any_port` is for development, where the pages come from another port than the socket.
    """
    headers = Headers(scope=scope)
    origin = headers.get("origin", "").lower()
    if not origin or origin in settings.allowed_origins:
        return True
    public = urlsplit(settings.public_url or "").netloc
    own = filter(None, [headers.get("host"), headers.get("x-forwarded-host"), public])
    if any(_is_same_place(origin, place, any_port) for place in own):
        return True
    _explain_once(origin[:100])
    return False


def _is_same_place(origin: str, place: str, any_port: bool) -> bool:
    try:
        page, server = urlsplit(origin), urlsplit(f"//{place}")
        # Proxies often pass the host's name on without its port.
        return page.hostname == server.hostname and (any_port or server.port in (None, page.port))
    except ValueError:
        return False


@lru_cache(maxsize=64)
def _explain_once(origin: str) -> None:
    logger.warning(
        "Refused a page at %r. If that is this site behind a proxy, set "
        "MATCHFLIP_PUBLIC_URL to it; if it is another frontend, MATCHFLIP_ALLOWED_ORIGINS.",
        origin,
    )
