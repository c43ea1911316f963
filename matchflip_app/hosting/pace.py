"""How quickly a visitor's sockets are listened to."""

import asyncio
import time

from starlette.types import Message, Receive

# Each limit is a rate for each second, and the burst that may come before it holds.
SOCKET_EVENTS = (15, 60)
# No hand keeps up more than this. A socket's other events are hurried ones.
HAND_EVENTS = (4, 8)
# A visitor's limits have room for a class of 35 with a few tabs each, and grow with its classes.
VISITOR_EVENTS = (80, 200)
# Each new socket can be a new tab, whose State is kept for an hour.
VISITOR_OPENINGS = (2, 200)
# Even a burst is spread out, with room for other visitors' taps in between. The peak of openings
# does not grow with the classes: each costs several taps, and 60 a second hold everybody up.
PEAK_EVENTS, PEAK_HURRIED, PEAK_OPENINGS = (200, 8), (100, 8), (20, 3)
VISITOR_FLOODS = (1 / 15, 1)
# A flood that comes back then shows itself on its first few sockets.
SLOWER_AFTER_FLOOD = 10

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

    def has_room(self, events: float) -> bool:
        return self.debt() * self._rate + events <= self._burst

    def spend(self, events: float) -> float:
        self._paid_until = time.monotonic() + self.debt() + events / self._rate
        return self.wait()


class Visitor:
    """Hurried events have paces of their own, which do not grow.

    So room for a school is no more room for a flood, and a flood holds up no classmate's tap.
    """

    def __init__(self, classes: float = 1) -> None:
        def grown(rate: float, burst: float) -> Pace:
            return Pace(rate * classes, burst * classes)

        self.sockets = 0
        self.events = grown(*VISITOR_EVENTS)
        self.peak_events = Pace(PEAK_EVENTS[0] * classes, PEAK_EVENTS[1])
        self.hurried = Pace(*VISITOR_EVENTS), Pace(*PEAK_HURRIED)
        self._openings = grown(*VISITOR_OPENINGS), Pace(*PEAK_OPENINGS)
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
        steady, peak = self._openings
        return max(steady.spend(1), peak.spend(SLOWER_AFTER_FLOOD if self._floods.debt() else 1))

    def note_flood(self) -> None:
        if not self.is_shut_out:
            self._floods.spend(1)

    def debt(self) -> float:
        paces = self.events, *self.hurried, self._floods, *self._openings
        return max(pace.debt() for pace in paces)


class PacedSocket:
    """Makes each message wait its turn, and ends a socket that floods or sends too long a one.

    A flood that was only slowed would be worked through for hours after its sender had gone.
    """

    def __init__(self, receive: Receive, visitor: Visitor) -> None:
        self._receive, self._visitor = receive, visitor
        self._pace, self._hand = Pace(*SOCKET_EVENTS), Pace(*HAND_EVENTS)
        # It has to earn its burst, or each socket of a flood would bring one.
        self._hand.spend(HAND_EVENTS[1])
        # What was read ahead. The last may not have arrived yet.
        self._waiting: list[asyncio.Future[Message]] = []

    async def receive(self) -> Message:
        message = await (self._waiting.pop(0) if self._waiting else self._read())
        if not _is_data(message):
            return message
        events = 1 + _length(message) // CHARACTERS_PER_EVENT
        by_hand = self._hand, self._visitor.events, self._visitor.peak_events
        paces = by_hand if self._hand.has_room(events) else self._visitor.hurried
        wait = max(pace.spend(events) for pace in (self._pace, *paces))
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
