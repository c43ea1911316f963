"""One piece of work for everybody in this process who asks for it at the same time."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

__all__ = ["SharedWork"]

T = TypeVar("T")
Work = Callable[[Callable[[T], None]], Coroutine[Any, Any, None]]


class SharedWork(Generic[T]):
    def __init__(self) -> None:
        self._runs: dict[Hashable, _Run[T]] = {}

    async def follow(self, key: Hashable, work: Work[T]) -> AsyncGenerator[T]:
        """All that the work announces, from its start. It is cancelled once nobody follows it."""
        run = self._runs.get(key)
        if run is None or run.task.done():
            run = self._runs[key] = _Run(work)
        run.followers += 1
        try:
            heard = 0
            while heard < len(run.announced) or not run.task.done():
                if heard < len(run.announced):
                    heard += 1
                    yield run.announced[heard - 1]
                else:
                    await run.news.wait()
            run.task.result()
        finally:
            run.followers -= 1
            if not run.followers:
                run.task.cancel()
                if self._runs.get(key) is run:
                    del self._runs[key]


class _Run(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self.announced: list[T] = []
        self.followers = 0
        self.news = asyncio.Event()
        self.task = asyncio.create_task(work(self._announce))
        self.task.add_done_callback(lambda _: self._wake())

    def _announce(self, item: T) -> None:
        self.announced.append(item)
        self._wake()

    def _wake(self) -> None:
        self.news.set()
        self.news = asyncio.Event()
