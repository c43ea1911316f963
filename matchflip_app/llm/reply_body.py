"""Reading the body of a reply. A chat may come as the stream that was asked for, or as plain JSON.

The `openai` package's own reader has no size limit, and says nothing of a 200 whose body is an
error. It also builds an object for every token, on the event loop that answers taps.
"""

import json
from collections.abc import AsyncIterable, AsyncIterator
from typing import Any, NamedTuple

from .errors import CAUSE_OF_STATUS, Cause, ModelError, refusal

__all__ = ["Words", "parse_object", "read_data", "read_words"]

MAX_REPLY_BYTES = 256 * 1024
# Each token travels in an envelope some fifty times its size.
MAX_STREAM_BYTES = 16 * MAX_REPLY_BYTES


class Words(NamedTuple):
    """A piece of a reply. `text` is empty while the model only reasons."""

    text: str
    model: str


async def read_words(body: AsyncIterable[bytes]) -> AsyncIterator[Words]:
    size = 0
    async for message in _messages(body):
        _raise_any_error(message)
        choices = message.get("choices")
        choice = choices[0] if isinstance(choices, list) and choices else None
        said = _field(choice, "delta", dict) or _field(choice, "message", dict)
        text = _field(said, "content", str)
        thought = _field(said, "reasoning", str) or _field(said, "reasoning_content", str)
        size += len((text + thought).encode(errors="replace"))
        if size > MAX_REPLY_BYTES:
            raise ModelError(Cause.TOO_LONG)
        if text or thought:
            yield Words(text, _field(message, "model", str))
        _raise_any_error(choice)
        if _field(choice, "finish_reason", str) == "error":
            raise ModelError(Cause.DOWN, "the stream ended in an error")


async def read_data(body: AsyncIterable[bytes], max_bytes: int) -> list[dict[str, Any]]:
    """The `data` list of a reply that is not streamed: models, or pictures."""
    whole = bytearray()
    async for piece in body:
        whole += piece
        if len(whole) > max_bytes:
            raise ModelError(Cause.TOO_LONG)
    message = parse_object(bytes(whole))
    _raise_any_error(message)
    return [entry for entry in _field(message, "data", list) if isinstance(entry, dict)]


def parse_object(text: bytes | str) -> dict[str, Any]:
    """Anything but a JSON object counts as an empty one."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def _raise_any_error(message: Any) -> None:
    """A 200 may still hold an error, whose code is a status or a word."""
    error = message.get("error") if isinstance(message, dict) else None
    if not error:
        return
    code = str(error.get("code")) if isinstance(error, dict) else ""
    cause = next((c for status, c in CAUSE_OF_STATUS.items() if str(status) == code), None)
    if cause is None:
        cause = Cause.LIMITED if "rate_limit" in code else Cause.DOWN
    raise refusal(cause, _field(error, "message", str) or str(error), error, {})


async def _messages(body: AsyncIterable[bytes]) -> AsyncIterator[dict[str, Any]]:
    """Each `data:` line of a stream, then whatever was left over as one message."""
    size = 0
    unfinished = b""
    plain = bytearray()
    async for piece in body:
        size += len(piece)
        *lines, unfinished = (unfinished + piece).split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                if line[5:].strip() == b"[DONE]":
                    return
                yield parse_object(line[5:])
            elif not line.startswith((b":", b"event:", b"id:")):
                plain += line.strip()
        if size > MAX_STREAM_BYTES or len(plain) + len(unfinished) > MAX_REPLY_BYTES:
            raise ModelError(Cause.TOO_LONG)
    yield parse_object(bytes(plain) + unfinished.removeprefix(b"data:"))


def _field(message: Any, name: str, kind: type) -> Any:
    """The named field if it is of that kind, or else an empty one."""
    value = message.get(name) if isinstance(message, dict) else None
    return value if isinstance(value, kind) else kind()
