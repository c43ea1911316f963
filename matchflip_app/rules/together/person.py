"""Someone in a room, and whether they are there.

Each open tab holds a lease, which its server process keeps renewing. A process that dies says
nothing, but its leases run out, and any other process can see that.
"""

from __future__ import annotations

from ..game import Plain

RENEW_MS = 3_000
LEASE_MS = 10_000
# Long enough for a reload or a change of network.
GRACE_MS = 10_000
MISSES_TO_SIT_OUT = 2

HERE, DROPPED, GONE, LEFT = "here", "dropped", "gone", "left"

SAVED_FIELDS = ("player", "name", "presence", "dropped_at", "missed", "wants_seat")


class Person:
    def __init__(self, player: str, name: str) -> None:
        self.player = player
        self.name = name
        self.presence = HERE
        self.dropped_at = 0
        self.missed = 0
        self.wants_seat = False
        # When each tab's lease ends.
        self.leases: dict[str, int] = {}

    @classmethod
    def restore(cls, saved: Plain, leases: dict[str, int]) -> Person:
        person = cls("", "")
        for field in SAVED_FIELDS:
            setattr(person, field, saved[field])
        person.leases = dict(leases)
        return person

    def save(self) -> Plain:
        """All but the leases, which change often and which nobody sees."""
        return {field: getattr(self, field) for field in SAVED_FIELDS}

    @property
    def around(self) -> bool:
        return self.presence in (HERE, DROPPED)

    @property
    def idle(self) -> bool:
        return self.missed >= MISSES_TO_SIT_OUT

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
