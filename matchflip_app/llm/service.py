"""Single calls to OpenRouter, or to any OpenAI-compatible server. Every failure is a ModelError."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from .patience import Patience
from .prompts import Prompt
from .trouble import CAUSE_OF_STATUS, Cause, ModelError
from .wire import Words, read_data, read_words

if TYPE_CHECKING:
    from openai import APIStatusError, AsyncOpenAI

OPENROUTER_URL = "https://openrouter.ai/api/v1"
MAX_LIST_BYTES = 8 * 1024 * 1024
MAX_PICTURE_BYTES = 12 * 1024 * 1024
MAX_DETAIL = 160


@dataclass(frozen=True)
class Endpoint:
    """Where the service is. `site` is this game's public address, which OpenRouter asks for."""

    url: str
    key: str = field(default="", repr=False)
    site: str = ""

    @property
    def is_openrouter(self) -> bool:
        return urlsplit(self.url).hostname == urlsplit(OPENROUTER_URL).hostname


class Service:
    def __init__(self, endpoint: Endpoint, patience: Patience) -> None:
        self.endpoint = endpoint
        self._patience = patience
        self._client: AsyncOpenAI | None = None
        self._connecting = asyncio.Lock()

    async def connect(self) -> "AsyncOpenAI":
        """Importing `openai` takes seconds, so it happens once, and off the event loop."""
        async with self._connecting:
            self._client = self._client or await asyncio.to_thread(self._new_client)
            return self._client

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def chat(
        self, model: str, prompt: Prompt, hear: Callable[[Words], object], *, shaped: bool = True
    ) -> None:
        """Stream a reply to `hear`. Unless `shaped`, only the prompt's words ask for JSON."""
        request = {
            "model": model,
            "messages": [{"role": "user", "content": prompt.text}],
            "max_tokens": prompt.tokens,
            "stream": True,
        }
        if shaped:
            schema = {"name": "reply", "strict": True, "schema": prompt.schema}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        said = False
        silence = self._patience.silence
        async with self._call("/chat/completions", request, silence) as (body, limit):
            async for words in read_words(body):
                limit.reschedule(asyncio.get_running_loop().time() + silence)
                said = said or bool(words.text.strip())
                hear(words)
        if not said:
            raise ModelError(Cause.EMPTY)

    async def models(self) -> list[dict[str, Any]]:
        """What the service says that it offers."""
        async with self._call("/models", None, self._patience.model_list) as (body, _):
            listed = await read_data(body, MAX_LIST_BYTES)
        return [model for model in listed if isinstance(model.get("id"), str)]

    async def picture(self, model: str, description: str) -> str:
        """A picture in base64, as the service sent it."""
        request = {"model": model, "prompt": description}
        try:
            return await self._picture("/images", request)
        except ModelError as error:
            if self.endpoint.is_openrouter or error.cause is not Cause.GONE:
                raise
        # That path is OpenRouter's own. Other servers follow OpenAI's.
        return await self._picture("/images/generations", request)

    async def _picture(self, path: str, request: dict[str, str]) -> str:
        async with self._call(path, request, self._patience.picture) as (body, _):
            pictures = await read_data(body, MAX_PICTURE_BYTES)
        encoded = pictures[0].get("b64_json") if pictures else None
        if not isinstance(encoded, str):
            raise ModelError(Cause.EMPTY)
        return encoded

    @asynccontextmanager
    async def _call(
        self, path: str, request: dict[str, Any] | None, seconds: float
    ) -> AsyncGenerator[tuple[AsyncIterator[bytes], asyncio.Timeout]]:
        """The reply's body, and a time limit that keep-alives cannot defeat."""
        client = await self.connect()
        from openai import APIStatusError, AsyncStream

        how: dict[str, Any] = {"cast_to": object, "stream": True, "stream_cls": AsyncStream[object]}
        try:
            async with asyncio.timeout(seconds) as limit:
                sent = (
                    client.post(path, body=request, **how) if request else client.get(path, **how)
                )
                async with await sent as reply:
                    yield reply.response.aiter_bytes(), limit
        except TimeoutError:
            raise ModelError(Cause.SILENT) from None
        except APIStatusError as error:
            raise self._safe(_refusal(error)) from None
        except ModelError as error:
            raise self._safe(error) from None
        except _transport_errors() as error:
            raise ModelError(Cause.UNREACHABLE, type(error.__cause__ or error).__name__) from None

    def _safe(self, error: ModelError) -> ModelError:
        """Services quote a key back when they refuse it, in full or in part."""
        key = self.endpoint.key
        words = error.detail[:4096].replace(key or "\0", "[key]").split()
        if key:
            words = ["[key]" if key[:8] in word or key[-4:] in word else word for word in words]
        detail = "".join(filter(str.isprintable, " ".join(words)))
        return ModelError(error.cause, detail[:MAX_DETAIL], error.retry_after)

    def _new_client(self) -> "AsyncOpenAI":
        from openai import AsyncOpenAI

        headers = {"X-OpenRouter-Title": "Match Flip"}
        if self.endpoint.site:
            headers["HTTP-Referer"] = self.endpoint.site
        return AsyncOpenAI(
            base_url=self.endpoint.url,
            # Given no key, the client would send OPENAI_API_KEY to whatever server this is.
            api_key=self.endpoint.key or "none",
            default_headers=headers,
            max_retries=0,
        )


def _transport_errors() -> tuple[type[Exception], ...]:
    from httpx2 import HTTPError
    from openai import APIConnectionError

    return APIConnectionError, HTTPError, OSError


def _refusal(error: "APIStatusError") -> ModelError:
    said = error.body.get("message") if isinstance(error.body, dict) else None
    wait = error.response.headers.get("retry-after", "")
    return ModelError(
        CAUSE_OF_STATUS.get(error.status_code, Cause.DOWN),
        f"{error.status_code}: {said}" if said else str(error.status_code),
        float(wait) if wait.isascii() and wait.isdigit() else None,
    )
