"""One piece of work for everybody in this process who asks for it at the same time."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Work = Callable[[Callable[[T], None]], Coroutine[Any, Any, None]]


class Flights(Generic[T]):
    def __init__(self) -> None:
        self._flights: dict[Hashable, _Flight[T]] = {}

    async def follow(self, key: Hashable, work: Work[T]) -> AsyncGenerator[T]:
        """All that the work announces, from its start. It is cancelled once nobody follows it."""
        flight = self._flights.get(key)
        if flight is None or flight.task.done():
            flight = self._flights[key] = _Flight(work)
        flight.followers += 1
        try:
            heard = 0
            while heard < len(flight.announced) or not flight.task.done():
                if heard < len(flight.announced):
                    heard += 1
                    yield flight.announced[heard - 1]
                else:
                    await flight.news.wait()
            flight.task.result()
        finally:
            flight.followers -= 1
            if not flight.followers:
                flight.task.cancel()
                if self._flights.get(key) is flight:
                    del self._flights[key]


class _Flight(Generic[T]):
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
