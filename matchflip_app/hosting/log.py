"""The server's log: free of tokens, and too brief for a visitor to fill a disk with."""

import logging
import re
from collections import Counter

# Whoever has a tab's token can play as that tab, and Reflex names it in its warnings.
TOKEN = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# Reflex warns of every player who leaves in the middle of a move.
NO_NEWS = "Attempting to send delta to disconnected client"
ALIKE_IN_A_MINUTE = 20


class BriefLog(logging.StreamHandler):
    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        self._minute = 0
        self._counts: Counter[tuple[str, int]] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(NO_NEWS):
            return
        if (minute := int(record.created // 60)) != self._minute:
            self._minute, self._counts = minute, Counter()
        self._counts[_origin(record)] += 1
        if self._counts[_origin(record)] <= ALIKE_IN_A_MINUTE:
            super().emit(record)

    def format(self, record: logging.LogRecord) -> str:
        text = TOKEN.sub("<token>", super().format(record))
        is_last = self._counts[_origin(record)] == ALIKE_IN_A_MINUTE
        return (
            f"{text}\nMore like this are left out for the rest of the minute." if is_last else text
        )


def _origin(record: logging.LogRecord) -> tuple[str, int]:
    return record.pathname, record.lineno
