"""One board in the making: the requests for it, and what they have brought so far."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Self

from ..rules.boards.checks import check_model, check_name, check_pair
from ..rules.boards.text import check_line
from ..rules.faces import Symbol
from .chain import Chain, Try
from .errors import Cause, ModelError
from .events import Arrived
from .inputs import BoardSpec
from .prompts import SIDES, Prompt, look_prompt, pairs_prompt, whole_prompt
from .repair import Reply
from .reply_body import Words

log = logging.getLogger("matchflip.models")

LONGEST_SUBJECT = 160
UNNAMED_MODEL = "?"

Chat = Callable[[Try, Prompt, Callable[[Words], None]], Awaitable[None]]


class Draft:
    """Its requests run for as long as its `async with` block does."""

    def __init__(
        self,
        spec: BoardSpec,
        chain: Chain,
        chat: Chat,
        *,
        parallel: bool,
        avoid: list[str],
        arrived: Callable[[Arrived], None],
    ) -> None:
        self.pairs: list[Symbol] = []
        self.subjects: dict[str, str] = {}
        self.model = ""
        self.cause = Cause.LATE
        self._spec = spec
        self._chain = chain
        self._chat = chat
        self._parallel = parallel
        self._avoid = avoid
        self._arrived = arrived
        self._look = Reply()
        self._brought: dict[str, int] = dict.fromkeys(SIDES, 0)
        self._news = asyncio.Event()

    async def __aenter__(self) -> Self:
        if self._parallel:
            self._looking = self._start(self._ask_look, for_pairs=False)
            self._pairing = [self._start(partial(self._ask_half, side)) for side in SIDES]
        else:
            self._looking = self._start(self._ask_whole)
            self._pairing = [self._looking]
        return self

    async def __aexit__(self, *_: object) -> None:
        requests = {self._looking, *self._pairing}
        for request in requests:
            request.cancel()
        await asyncio.wait(requests)

    @property
    def is_full(self) -> bool:
        return len(self.pairs) == self._spec.pairs

    @property
    def is_looking(self) -> bool:
        return not self._looking.done()

    def look(self) -> dict[str, Any]:
        """The name, colours, back and hints so far, still unchecked."""
        name = self._look.text("name")
        return {
            "name": name if _has_words(name) else "",
            "colors": self._look.texts("colors") or self._look.texts("colours"),
            "back": self._look.text("back"),
            "hints": list(filter(_has_words, self._look.texts("hints"))),
        }

    def has_look(self) -> bool:
        """Whether it has a name, and hints that are either in or on their way."""
        return self._has_name() and (self.is_looking or bool(self._look.texts("hints")))

    async def wait_for_pairs(self, deadline: float) -> None:
        def is_over() -> bool:
            return all(request.done() for request in self._pairing)

        await self._wait(lambda: self.is_full or is_over(), deadline)
        if not is_over():
            self.cause = Cause.LATE
        if self._parallel:
            # Only spares are left to come.
            for request in self._pairing:
                request.cancel()

    async def wait_for_back(self, deadline: float) -> None:
        """The back is the last of the look that shows."""
        await self._wait(lambda: not self.is_looking or bool(self._look.text("back")), deadline)

    async def wait_for_hints(self, deadline: float) -> None:
        await self._wait(lambda: not self.is_looking, deadline)

    async def _wait(self, is_ready: Callable[[], bool], deadline: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while not is_ready():
                    self._news.clear()
                    await self._news.wait()

    def _start(
        self, ask: Callable[[Try], Awaitable[None]], *, for_pairs: bool = True
    ) -> asyncio.Task[None]:
        async def walk() -> None:
            try:
                await self._chain.walk(ask)
            except ModelError as error:
                self.cause = error.cause if for_pairs else self.cause
            except Exception:
                log.exception("A request for a board broke.")
                self.cause = Cause.BROKEN

        request = asyncio.create_task(walk())
        request.add_done_callback(lambda _: self._news.set())
        return request

    async def _ask_look(self, attempt: Try) -> None:
        reply = self._look = Reply()

        def hear(words: Words) -> None:
            reply.feed(words.text)
            if self.is_full:
                self._news.set()

        try:
            await self._chat(attempt, look_prompt(self._spec), hear)
        except ModelError:
            if not (self._has_name() and reply.texts("hints")):
                raise
        if not (self._has_name() and reply.texts("hints")):
            raise ModelError(Cause.UNUSABLE)

    async def _ask_half(self, side: str, attempt: Try) -> None:
        def missing() -> int:
            return self._spec.pairs // len(SIDES) - self._brought[side]

        prompt = pairs_prompt(self._spec, missing(), side, self._taken())
        await self._gather_pairs(attempt, prompt, Reply(), side, missing)

    async def _ask_whole(self, attempt: Try) -> None:
        def missing() -> int:
            return self._spec.pairs - len(self.pairs)

        reply = Reply()
        if not self._has_name():
            self._look = reply
        prompt = whole_prompt(self._spec, self._taken())
        await self._gather_pairs(attempt, prompt, reply, SIDES[0], missing)

    async def _gather_pairs(
        self, attempt: Try, prompt: Prompt, reply: Reply, side: str, missing: Callable[[], int]
    ) -> None:
        def hear(words: Words) -> None:
            for raw in reply.feed(words.text):
                if self._take(raw, words.model, attempt.model):
                    self._brought[side] += 1
            if self.is_full:
                self._news.set()

        missing_before = missing()
        try:
            await self._chat(attempt, prompt, hear)
        except ModelError:
            if missing() > 0:
                raise
        if missing() > 0 and not self.is_full:
            raise ModelError(Cause.TOO_FEW if missing() < missing_before else Cause.UNUSABLE)

    def _take(self, raw: dict[str, Any], reported: str, asked: str) -> bool:
        pair = None if self.is_full else check_pair(raw, self.pairs)
        if pair:
            self.pairs.append(pair)
            if subject := check_line(raw.get("picture"), LONGEST_SUBJECT):
                self.subjects[pair["emoji"]] = subject
            self.model = self.model or _model_name(reported) or _model_name(asked) or UNNAMED_MODEL
            self._arrived(Arrived(pair, self.model))
        return pair is not None

    def _taken(self) -> list[str]:
        return self._avoid + [pair["emoji"] for pair in self.pairs]

    def _has_name(self) -> bool:
        return bool(check_name(self.look()["name"]))


def _has_words(text: str) -> bool:
    """A small model may hand back the prompt's "..."."""
    return any(map(str.isalnum, text))


def _model_name(name: str) -> str:
    """llama-server calls a model by its file's path, which is no player's business."""
    if name.endswith(".gguf"):
        name = name.replace("\\", "/").rpartition("/")[2].removesuffix(".gguf")
    return check_model(name)
