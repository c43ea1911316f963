"""A picture for each pair: made in the background, shrunk, and kept on the shelf."""

import asyncio
import base64
import io
import re
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from .cache import Shelf, digest, found_or_leased
from .chain import Chain, Try
from .errors import Cause, ModelError
from .events import Event, Made, Pictured
from .prompts import picture_prompt
from .service import Service
from .timeouts import Timeouts

ROUTE = "/pictures/{name}.webp"
NAME = re.compile("[0-9a-f]{32}")
SIDE = 256
MAX_PIXELS = 4096 * 4096
KEPT_SECONDS = 30 * 24 * 3600
AT_ONCE = 6
# After this many failures, a board's other pictures are not worth their calls.
MAX_FAILURES = 3

# Its block makes one picture.
Payment = Callable[[], AbstractAsyncContextManager[None]]


class Painter:
    def __init__(self, service: Service, model: str, shelf: Shelf, timeouts: Timeouts) -> None:
        self._service = service
        self._chain = Chain(service, [model])
        self._shelf = shelf
        self._timeouts = timeouts

    async def paint(self, made: Made, pay: Payment, announce: Callable[[Event], None]) -> None:
        """A picture that fails is simply never announced, and its emoji stays."""
        theme, waiting = made.board["theme"], list(made.board["pairs"])
        failures = 0

        async def work() -> None:
            nonlocal failures
            while waiting:
                pair = waiting.pop(0)
                name = digest(theme, pair["emoji"], pair["label"])
                prompt = picture_prompt(theme, made.subjects.get(pair["emoji"], pair["label"]))
                try:
                    if failures < MAX_FAILURES:
                        await self._provide(name, prompt, pay)
                    elif not await stored_picture(self._shelf, name):
                        continue
                    announce(Pictured(pair["emoji"], ROUTE.format(name=name)))
                except ModelError:
                    failures += 1

        async with asyncio.TaskGroup() as workers:
            for _ in range(AT_ONCE):
                workers.create_task(work())

    async def _provide(self, name: str, prompt: str, pay: Payment) -> None:
        async def ask(attempt: Try) -> bytes:
            async with pay():
                encoded = await self._service.picture(attempt.model, prompt)
                return await asyncio.to_thread(shrink, encoded)

        async with found_or_leased(self._shelf, _key(name), self._timeouts) as found:
            if not found:
                picture = await self._chain.walk(ask, once=True)
                await self._shelf.put(_key(name), picture, KEPT_SECONDS)


async def stored_picture(shelf: Shelf, name: str) -> bytes | None:
    return await shelf.get(_key(name)) if NAME.fullmatch(name) else None


def shrink(encoded: str) -> bytes:
    """A small square WebP. Only pixels get through, whatever else the file held."""
    from PIL import Image, ImageOps

    try:
        original = io.BytesIO(base64.b64decode(encoded))
        with Image.open(original, formats=["PNG", "JPEG", "WEBP"]) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ModelError(Cause.TOO_LONG, f"{image.width}×{image.height} pixels")
            square = ImageOps.fit(image.convert("RGBA"), (SIDE, SIDE), Image.Resampling.LANCZOS)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise ModelError(Cause.UNUSABLE, "no PNG, JPEG or WebP picture") from None
    shrunk = io.BytesIO()
    square.info = {}
    square.save(shrunk, "WEBP", quality=80)
    return shrunk.getvalue()


def _key(name: str) -> str:
    return f"picture:1:{name}"
