"""A browser's progress, as the rules see it."""

from datetime import datetime
from itertools import count
from pathlib import Path
from zoneinfo import ZoneInfo

from matchflip_app.rules import progress

FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "progress-1.json"

_rounds = count(1)


def moment(local="2026-06-01 12:00", zone="UTC"):
    """A time on a wall clock, as `at` and `offset`."""
    time = datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone))
    return int(time.timestamp() * 1000), int(time.utcoffset().total_seconds() // 60)


def win(when=None, board="classic", name="classic", difficulty="", **result):
    """A journal entry."""
    at, offset = when or moment()
    usual = {"score": 900, "moves": 14, "seconds": 40, "lapses": 1, "relaxed": False}
    return {
        "version": 1,
        "kind": "win",
        "at": at,
        "offset": offset,
        "board": board,
        "name": name,
        "difficulty": difficulty,
        "result": {"id": f"{next(_rounds):016x}", **usual, **result},
    }


class Device:
    def __init__(self, *entries, fold=progress.fold_journal):
        self._fold = fold
        self.progress = None
        self.fold(*entries)

    def fold(self, *entries, when=None):
        journal = {f"entry {number}": entry for number, entry in enumerate(entries)}
        folded = self._fold(self.progress, journal, *(when or moment()))
        assert (folded["problem"], folded["unreadable"]) == ("", [])
        self.progress, self.changed = folded["progress"], folded["changed"]
        self.summary, self.report = folded["summary"], folded["report"]
        return self.summary

    def load(self, content):
        checked = progress.preview_file(self.progress, content)
        assert checked["problem"] == ""
        self.fold({"version": 1, "kind": "file", "progress": checked["progress"]})
        assert self.changed == checked["changed"]
        return checked
