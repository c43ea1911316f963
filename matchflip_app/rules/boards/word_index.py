"""Lines of "target word word ", searched in place: building a dict would take far longer."""

from __future__ import annotations

__all__ = ["WordIndex", "targets_in"]


def targets_in(text: bytes, word: str) -> list[str]:
    wanted = (" " + word + " ").encode()
    found = []
    at = text.find(wanted)
    while at >= 0:
        start = text.rfind(b"\n", 0, at) + 1
        found.append(text[start : text.find(b" ", start)].decode())
        at = text.find(wanted, at + 1)
    return found


class WordIndex:
    def __init__(self, text: str) -> None:
        # MicroPython counts through a str from its start at every index.
        self.text = text.encode()

    def has_word_starting(self, start: str) -> bool:
        return self.text.find((" " + start).encode()) >= 0

    def targets(self, word: str) -> list[str]:
        return targets_in(self.text, word)
