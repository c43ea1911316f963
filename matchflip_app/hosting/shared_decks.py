"""The routes that take, give and withdraw uploaded decks. A refusal is `{"say": a message}`."""

import asyncio
import math
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from reflex.utils.exec import is_prod_mode
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..rules.decks.deck import MEDIA_TYPES
from ..rules.messages import Message, MessageError, message
from ..services import running
from ..services.addresses import address_for_others
from ..services.decks import MEDIA_PATH, media_at, shared_decks
from ..services.schools import for_address
from ..services.settings import settings
from ..store.database import DatabaseDownError
from ..store.deck_upload import (
    LARGEST_UPLOAD,
    TOO_LARGE,
    Upload,
    read_upload,
)
from ..store.shared_decks import GoneError, StorageFullError
from .origins import is_allowed_origin
from .short_links import SHORT_LINK_ROUTES
from .socket_guard import visitor_of_scope

__all__ = ["DECK_ROUTES"]

PATH = "/shared-decks"
# For each class behind an address. Bytes are counted by the started block.
UPLOADS = "70/hour"
BLOCKS, BLOCK_BYTES = "1000/day", 100_000
SLOWEST_UPLOAD_SECONDS = 600
MEDIUM = re.compile(r"[0-9a-f]{32}/[0-9a-f]{32}\.(\w+)")
PRIVATE = {"Cache-Control": "no-store"}

Handler = Callable[[Request], Awaitable[Response]]
Allow = Callable[..., Awaitable[bool]]

# One upload's pictures at a time, so that the games keep the other cores.
_checker = ThreadPoolExecutor(1, thread_name_prefix="uploads")


class _RefusedError(MessageError):
    def __init__(self, status: int, reason: Message) -> None:
        super().__init__(reason)
        self.status = status


def _route(path: str, method: str, handler: Handler) -> Route:
    async def answer(request: Request) -> Response:
        try:
            if not is_allowed_origin(request.scope, settings(), any_port=not is_prod_mode()):
                raise _RefusedError(403, message("upload.other_site"))
            return await handler(request)
        except _RefusedError as error:
            status, reason = error.status, error.message
        except MessageError as error:
            status = {GoneError: 404, StorageFullError: 507}.get(type(error), 422)
            reason = error.message
        except (ClientDisconnect, DatabaseDownError, TimeoutError):
            status, reason = 503, message("shared.unreachable")
        return JSONResponse({"say": reason}, status, PRIVATE)

    return Route(path, answer, methods=[method])


async def _terms(request: Request) -> Response:
    """With `bytes`, refuses as an upload of that size would be refused, and spends nothing."""
    if "bytes" in request.query_params:
        await _admit(request, request.query_params["bytes"], running.rate_limits().would_allow)
    own = str(request.base_url)
    address = address_for_others(own)
    terms = {
        "uploads": settings().deck_storage_mb > 0,
        "address": "" if address == own else address,
        "embeds": bool(settings().embed_origins),
    }
    return JSONResponse(terms, headers=PRIVATE)


async def _add(request: Request) -> Response:
    upload = await _upload(request)
    code, key = await shared_decks().add(upload, brief="brief" in request.query_params)
    return JSONResponse({"code": code, "key": key}, 201, PRIVATE)


async def _replace(request: Request) -> Response:
    code, key = _code_and_key(request)
    upload = await _upload(request)
    await shared_decks().replace(code, key, upload)
    return Response(status_code=204)


async def _withdraw(request: Request) -> Response:
    if not await shared_decks().withdraw(*_code_and_key(request)):
        raise GoneError
    return Response(status_code=204)


async def _deck(request: Request) -> Response:
    code = request.path_params["code"]
    deck = await shared_decks().written(code)
    if deck is None:
        raise GoneError
    body = b'{"media_at":"%s","deck":%s}' % (media_at(code).encode(), deck)
    return Response(body, headers=PRIVATE, media_type="application/json")


async def _heading(request: Request) -> Response:
    heading = await shared_decks().heading(request.path_params["code"])
    if heading is None:
        raise GoneError
    return JSONResponse(heading, headers=PRIVATE)


async def _medium(request: Request) -> Response:
    address = MEDIUM.fullmatch(request.path_params["address"])
    content = address and await shared_decks().medium(*address[0].split("/"))
    if not (address and content):
        raise GoneError
    headers = {"Cache-Control": "private, max-age=86400"}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[address[1]])


def _code_and_key(request: Request) -> tuple[str, str]:
    key = request.headers.get("authorization", "").removeprefix("Bearer ")
    return request.path_params["code"], key


async def _upload(request: Request) -> Upload:
    # Paid for before it is read, which also bounds what one address can hold in memory.
    allow = running.rate_limits().allow
    size = await _admit(request, request.headers.get("content-length", ""), allow)
    body = bytearray()
    async with asyncio.timeout(SLOWEST_UPLOAD_SECONDS):
        async for chunk in request.stream():
            body += chunk
            if len(body) > size:
                raise _RefusedError(413, TOO_LARGE)
    upload = await asyncio.wrap_future(_checker.submit(read_upload, bytes(body)))
    # A picture can grow when it is re-encoded.
    if (growth := _blocks(sum(map(len, upload.media.values()))) - _blocks(size)) > 0:
        await _spend(request, allow, BLOCKS, growth)
    return upload


async def _admit(request: Request, stated_size: str, allow: Allow) -> int:
    """How many bytes may come."""
    if not settings().deck_storage_mb:
        raise _RefusedError(403, message("upload.off"))
    size = int(stated_size[:20]) if stated_size.isdecimal() else LARGEST_UPLOAD
    if size > LARGEST_UPLOAD:
        raise _RefusedError(413, TOO_LARGE)
    await _spend(request, allow, UPLOADS, 1)
    await _spend(request, allow, BLOCKS, _blocks(size))
    return size


async def _spend(request: Request, allow: Allow, class_rate: str, cost: int) -> None:
    if not await allow(
        for_address(class_rate), "decks", visitor_of_scope(request.scope), cost=cost
    ):
        raise _RefusedError(429, message("upload.too_often"))


def _blocks(size: int) -> int:
    return max(1, math.ceil(size / BLOCK_BYTES))


DECK_ROUTES = [
    _route(PATH, "GET", _terms),
    _route(PATH, "POST", _add),
    _route(PATH + "/{code}", "GET", _deck),
    _route(PATH + "/{code}", "PUT", _replace),
    _route(PATH + "/{code}", "DELETE", _withdraw),
    _route(PATH + "/{code}/heading", "GET", _heading),
    _route(MEDIA_PATH + "/{address:path}", "GET", _medium),
    *SHORT_LINK_ROUTES,
]
