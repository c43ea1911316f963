"""Single calls to OpenRouter, or to any OpenAI-compatible server. Every failure is a ModelError."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias
from urllib.parse import urlsplit

from .errors import CAUSE_OF_STATUS, Cause, ModelError, NotSentError, refusal
from .prompts import Prompt
from .reply_body import Words, read_data, read_words
from .timeouts import Timeouts

if TYPE_CHECKING:
    from openai import APIStatusError, AsyncOpenAI, AsyncStream

Stream: TypeAlias = "AsyncStream[object]"

OPENROUTER_URL = "https://openrouter.ai/api/v1"
MAX_LIST_BYTES = 8 * 1024 * 1024
MAX_PICTURE_BYTES = 12 * 1024 * 1024
MAX_DETAIL = 160
# OpenAI's reasoning models refuse `max_tokens` and name this, which other servers may ignore.
NEWER_TOKEN_LIMIT = "max_completion_tokens"
OLLAMA_PORT, OLLAMA_OWNER = 11434, "library"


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
    def __init__(self, endpoint: Endpoint, timeouts: Timeouts) -> None:
        self.endpoint = endpoint
        self._timeouts = timeouts
        self._client: AsyncOpenAI | None = None
        self._connecting = asyncio.Lock()
        self._reasoners: set[str] = set()
        self._is_ollama = urlsplit(endpoint.url).port == OLLAMA_PORT
        self._loading: asyncio.Task[None] | None = None

    async def connect(self) -> "AsyncOpenAI":
        """Importing `openai` takes seconds, so it happens once, and off the event loop."""
        async with self._connecting:
            self._client = self._client or await asyncio.to_thread(self._new_client)
            return self._client

    async def close(self) -> None:
        if self._loading:
            self._loading.cancel()
        if self._client:
            await self._client.close()

    async def chat(
        self,
        model: str,
        prompt: Prompt,
        hear: Callable[[Words], object],
        *,
        shaped: bool = True,
        is_last: bool = False,
    ) -> None:
        """Stream a reply to `hear`. Unless `shaped`, only the prompt's words ask for JSON.

        A model may take its time to load if it is Ollama's, or if none is left to give way to.
        """
        may_load = self._is_ollama or (is_last and not self.endpoint.is_openrouter)
        wait = self._timeouts.loading if may_load else self._timeouts.silence
        request = self._chat_request(model, prompt, shaped)
        try:
            await self._stream(request, wait, hear)
        except ModelError as error:
            if NEWER_TOKEN_LIMIT in request or NEWER_TOKEN_LIMIT not in error.detail:
                raise
            self._reasoners.add(model)
            await self._stream(self._chat_request(model, prompt, shaped), wait, hear)

    def _chat_request(self, model: str, prompt: Prompt, shaped: bool) -> dict[str, Any]:
        request: dict[str, Any] = {
            "model": model,
            "messages": [{"role": "user", "content": prompt.text}],
            "stream": True,
        }
        if model in self._reasoners:
            request[NEWER_TOKEN_LIMIT] = prompt.with_room_to_reason().tokens
        else:
            request["max_tokens"] = prompt.tokens
        if shaped:
            schema = {"name": "reply", "strict": True, "schema": prompt.schema}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        return request

    async def _stream(
        self, request: dict[str, Any], wait: float, hear: Callable[[Words], object]
    ) -> None:
        said = False
        async with self._call("/chat/completions", request, wait) as (body, limit):

            def allow_silence() -> None:
                limit.reschedule(asyncio.get_running_loop().time() + self._timeouts.silence)

            allow_silence()
            async for words in read_words(body):
                allow_silence()
                said = said or bool(words.text.strip())
                hear(words)
        if not said:
            raise ModelError(Cause.EMPTY)

    async def models(self) -> list[dict[str, Any]]:
        """What the service says that it offers."""
        async with self._call("/models", None, self._timeouts.model_list) as (body, _):
            listed = await read_data(body, MAX_LIST_BYTES)
        self._is_ollama |= any(model.get("owned_by") == OLLAMA_OWNER for model in listed)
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
        async with self._call(path, request, self._timeouts.picture) as (body, _):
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
                async with await (self._let_load(sent) if self._is_ollama else sent) as reply:
                    yield reply.response.aiter_bytes(), limit
        except TimeoutError:
            raise ModelError(Cause.SILENT) from None
        except APIStatusError as error:
            raise self._safe(_refusal(error)) from None
        except ModelError as error:
            raise self._safe(error) from None
        except _transport_errors() as error:
            raise _unreachable(error.__cause__ or error) from None

    async def _let_load(self, sent: Coroutine[Any, Any, Stream]) -> Stream:
        """Ollama abandons a model's loading if we hang up, so one request outstays its board."""
        reply = asyncio.create_task(sent)

        async def hang_up_once_loaded() -> None:
            with suppress(Exception):
                async with asyncio.timeout(self._timeouts.loading):
                    await (await reply).close()

        try:
            return await asyncio.shield(reply)
        except asyncio.CancelledError:
            if self._loading is None or self._loading.done():
                self._loading = asyncio.create_task(hang_up_once_loaded())
            elif not reply.cancel() and not reply.exception():
                await reply.result().close()
            raise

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


def _unreachable(error: BaseException) -> ModelError:
    from httpx2 import ConnectError, ConnectTimeout

    kind = NotSentError if isinstance(error, ConnectError | ConnectTimeout) else ModelError
    return kind(Cause.UNREACHABLE, type(error).__name__)


def _refusal(error: "APIStatusError") -> ModelError:
    said = error.body.get("message") if isinstance(error.body, dict) else None
    return refusal(
        CAUSE_OF_STATUS.get(error.status_code, Cause.DOWN),
        f"{error.status_code}: {said}" if said else str(error.status_code),
        error.body,
        error.response.headers,
    )
