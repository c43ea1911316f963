"""The clock of a round, which a pause or an outage does not count on."""

from __future__ import annotations

__all__ = ["Stopwatch"]


class Stopwatch:
    def __init__(self) -> None:
        self.started: int | None = None
        self.stopped: int | None = None
        self.paused_at: int | None = None
        self.excused_until = 0
        # What has happened since the round was dealt or restored, as (kind, places).
        self.events: list[tuple[str, list[int]]] = []

    @property
    def won(self) -> bool:
        raise NotImplementedError

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def running(self) -> bool:
        return self.started is not None and not (self.won or self.paused)

    def elapsed(self, now: int) -> int:
        if self.started is None:
            return 0
        ends = [moment for moment in (self.stopped, self.paused_at, now) if moment is not None]
        return max(0, ends[0] - self.started)

    def resume(self, now: int) -> None:
        if self.paused_at is None:
            return
        if self.started is not None:
            self.started += now - self.paused_at
        self.paused_at = None
        self.events.append(("resume", []))

    def excuse(self, outages: list[list[int]]) -> None:
        """Take off the clock each [from, until] in which the host was down, and each only once."""
        for since, until in outages:
            if self.started is not None and not self.won and until > self.excused_until:
                ran_until = until if self.paused_at is None else min(until, self.paused_at)
                self.started += max(0, ran_until - max(since, self.started, self.excused_until))
                self.excused_until = until
