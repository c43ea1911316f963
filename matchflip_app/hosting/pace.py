"""How quickly a visitor's sockets are listened to."""

import asyncio
import time

from starlette.types import Message, Receive

# Each limit is a rate for each second, and the burst that may come before it holds.
SOCKET_EVENTS = (15, 60)
# A class of 35 behind one address, with a few tabs each, fits within a visitor's limits.
VISITOR_EVENTS = (80, 200)
# Each new socket can be a new tab, whose State is kept for an hour.
VISITOR_OPENINGS = (2, 200)
# Even a burst is spread out, with room for other visitors' taps in between.
PEAK_EVENTS, PEAK_OPENINGS = (200, 8), (20, 3)
VISITOR_FLOODS = (1 / 15, 1)

# A socket with this many messages waiting is a flood. No page gets so far ahead of its answers.
MOST_WAITING = 100
CHARACTERS_PER_EVENT = 2000
LONGEST_MESSAGE = 65_536
POLICY_VIOLATION, TOO_LONG = 1008, 1009


class Pace:
    """A token bucket that answers with a wait."""

    __slots__ = ("_burst", "_paid_until", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._paid_until = rate, burst, 0.0

    def debt(self) -> float:
        """Seconds until the bucket is full again."""
        return max(0.0, self._paid_until - time.monotonic())

    def wait(self) -> float:
        return max(0.0, self.debt() - self._burst / self._rate)

    def spend(self, events: float) -> float:
        self._paid_until = time.monotonic() + self.debt() + events / self._rate
        return self.wait()


class Visitor:
    def __init__(self) -> None:
        self.sockets = 0
        self.events, self.peak_events = Pace(*VISITOR_EVENTS), Pace(*PEAK_EVENTS)
        self._openings = Pace(*VISITOR_OPENINGS), Pace(*PEAK_OPENINGS)
        self._floods = Pace(*VISITOR_FLOODS)

    @property
    def is_shut_out(self) -> bool:
        """From new sockets only. Those that are open may be its neighbours', and play on."""
        return self._floods.wait() > 0

    def wait_to_open(self) -> float:
        return max(pace.wait() for pace in self._openings)

    def open(self) -> float:
        """Count a new socket, and return how long it has to wait."""
        self.sockets += 1
        return max(pace.spend(1) for pace in self._openings)

    def note_flood(self) -> None:
        if not self.is_shut_out:
            self._floods.spend(1)

    def debt(self) -> float:
        return max(pace.debt() for pace in (self.events, self._floods, *self._openings))


class PacedSocket:
    """Makes each message wait its turn, and ends a socket that floods or sends too long a one.

    A flood that was only slowed would be worked through for hours after its sender had gone.
    """

    def __init__(self, receive: Receive, visitor: Visitor) -> None:
        self._receive, self._visitor = receive, visitor
        self._pace = Pace(*SOCKET_EVENTS)
        # What was read ahead. The last may not have arrived yet.
        self._waiting: list[asyncio.Future[Message]] = []

    async def receive(self) -> Message:
        message = await (self._waiting.pop(0) if self._waiting else self._read())
        if not _is_data(message):
            return message
        events = 1 + _length(message) // CHARACTERS_PER_EVENT
        paces = self._pace, self._visitor.events, self._visitor.peak_events
        wait = max(pace.spend(events) for pace in paces)
        if wait and await self._floods_within(wait):
            self._visitor.note_flood()
            return {"type": "websocket.disconnect", "code": POLICY_VIOLATION}
        return message

    def close(self) -> None:
        for reading in self._waiting:
            reading.cancel()

    async def _read(self) -> Message:
        """Granian has no setting for a message's size, so this is the first place to refuse one."""
        message = await self._receive()
        if _length(message) > LONGEST_MESSAGE:
            return {"type": "websocket.disconnect", "code": TOO_LONG}
        return message

    async def _floods_within(self, seconds: float) -> bool:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            last = self._waiting[-1] if self._waiting else None
            if last and not last.done():
                await asyncio.wait([last], timeout=left)
            elif last and (last.exception() or not _is_data(last.result())):
                await asyncio.sleep(left)
            elif len(self._waiting) >= MOST_WAITING:
                return True
            else:
                self._waiting.append(asyncio.ensure_future(self._read()))
        return False


def _is_data(message: Message) -> bool:
    return message["type"] == "websocket.receive"


def _length(message: Message) -> int:
    return len(message.get("text") or message.get("bytes") or "")
