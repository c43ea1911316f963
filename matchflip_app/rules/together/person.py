"""Someone in a room, and whether they are there.

Each open tab holds a lease, which its server process keeps renewing. A process that dies says
nothing, but its leases run out, and any other process can see that.
"""

from __future__ import annotations

from ..game import Plain
from ..messages import message
from .names import Named

RENEW_MS = 3_000
LEASE_MS = 10_000
# Long enough for a reload or a change of network.
GRACE_MS = 10_000
MISSES_TO_SIT_OUT = 2

HERE, DROPPED, GONE, LEFT = "here", "dropped", "gone", "left"

SAVED_FIELDS = (
    "player", "name", "namesake", "number", "presence", "dropped_at", "missed", "wants_seat",
)  # fmt: skip


class Person:
    def __init__(self, player: str, name: str) -> None:
        self.player = player
        self.name = name
        self.namesake = 1
        # Counts the room's arrivals from 1, and stands for the id in what others see and send.
        self.number = 0
        self.presence = HERE
        self.dropped_at = 0
        self.missed = 0
        self.wants_seat = False
        # When each tab's lease ends.
        self.leases: dict[str, int] = {}

    @classmethod
    def restore(cls, saved: Plain, leases: dict[str, int]) -> Person:
        person = cls(saved["player"], "")
        for field in SAVED_FIELDS:
            setattr(person, field, saved.get(field, getattr(person, field)))
        person.leases = dict(leases)
        return person

    def save(self) -> Plain:
        """All but the leases, which change often and which nobody sees."""
        return {field: getattr(self, field) for field in SAVED_FIELDS}

    @property
    def named(self) -> Named:
        name = self.name or message("seat.player", number=self.number)
        return {"name": name, "namesake": self.namesake}

    @property
    def around(self) -> bool:
        return self.presence in (HERE, DROPPED)

    @property
    def idle(self) -> bool:
        return self.missed >= MISSES_TO_SIT_OUT

    def has_been_away(self, milliseconds: int, now: int) -> bool:
        """One who has left is not waited for at all."""
        is_overdue = self.presence == GONE and now >= self.dropped_at + milliseconds
        return is_overdue or self.presence == LEFT

    def attend(self, tab: str, now: int) -> None:
        self.leases[tab] = now + LEASE_MS
        self.presence = HERE

    def drop(self, tab: str, now: int) -> None:
        if tab in self.leases:
            self.leases[tab] = now
        self.settle(now)

    def leave(self) -> None:
        self.leases = {}
        self.presence = LEFT

    def excuse(self, now: int) -> None:
        """Start the leases or the grace afresh, because it was the server that was away."""
        self.leases = dict.fromkeys(self.leases, now + LEASE_MS)
        if self.presence == DROPPED:
            self.dropped_at = now

    def settle(self, now: int) -> None:
        self.leases = {tab: end for tab, end in self.leases.items() if end > now}
        if self.presence == HERE and not self.leases:
            self.presence, self.dropped_at = DROPPED, now
        if self.presence == DROPPED and now >= self.dropped_at + GRACE_MS:
            self.presence = GONE
