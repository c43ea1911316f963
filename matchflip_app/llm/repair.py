"""Finding what is complete in a model's text, while it still arrives.

Fences, prose and a cut-off end need no handling of their own: a pair is any whole JSON object
with its key field, wherever it stands. Nothing is completed by guesswork, so "Cra" is no label.
"""

import json
import re
from collections import deque
from typing import Any

from json_repair import repair_json

from .reply_body import parse_object

MAX_PAIR_LENGTH = 2000
# A rambling reply must not hold up the event loop.
MAX_PARSES = 400
MAX_MENDS = 40

THINK, END_OF_THINK = "<think>", "</think>"
BRACE = re.compile(r"[{}]")
ESCAPE = re.compile(r"\\.")
NEXT_STRING = re.compile(r'\s*[\[,]\s*(?=")')
DECODER = json.JSONDecoder(strict=False)


class Reply:
    def __init__(self, pair_has: str = "emoji") -> None:
        self._pair_has = pair_has
        self._text = ""
        self._past_reasoning = False
        self._openings: deque[int] = deque(maxlen=8)
        self._parses = 0
        self._mends = 0

    def feed(self, piece: str) -> list[dict[str, Any]]:
        """Take the next piece, and give the pairs that it completes, still unchecked."""
        scanned = len(self._text)
        self._text += piece
        if not self._past_reasoning:
            if not self._drop_reasoning(scanned):
                return []
            scanned = 0
        pairs = []
        for brace in BRACE.finditer(self._text, scanned):
            if brace.group() == "{":
                self._openings.append(brace.start())
            elif pair := self._pair_ending_at(brace.end()):
                pairs.append(pair)
                self._openings.clear()
        return pairs

    def text(self, name: str) -> str:
        """The named string, once its closing quote is in."""
        return next((text for at in self._values(name) if (text := self._string(at)[0])), "")

    def texts(self, name: str) -> list[str]:
        """The whole strings of the named list, which may itself be unfinished."""
        for at in self._values(name):
            texts = []
            while comma := NEXT_STRING.match(self._text, at):
                text, at = self._string(comma.end())
                if at == comma.end():
                    break
                texts.append(text)
            if texts:
                return texts
        return []

    def _drop_reasoning(self, scanned: int) -> bool:
        """Some servers pass a model's thoughts on, drafts and all, ahead of its answer."""
        start = self._text.lstrip()[: len(THINK)]
        if THINK.startswith(start):
            end = self._text.find(END_OF_THINK, max(0, scanned - len(END_OF_THINK)))
            if end < 0:
                return False
            self._text = self._text[end + len(END_OF_THINK) :]
        self._past_reasoning = True
        return True

    def _pair_ending_at(self, end: int) -> dict[str, Any]:
        # A brace may be part of a label, so the parser is the judge of where an object starts.
        for start in reversed(self._openings):
            if end - start > MAX_PAIR_LENGTH or self._parses >= MAX_PARSES:
                break
            candidate = self._text[start:end]
            if self._pair_has in candidate:
                self._parses += 1
                pair = parse_object(candidate) or self._mended(candidate)
                if self._pair_has in pair:
                    return pair
        return {}

    def _mended(self, candidate: str) -> dict[str, Any]:
        """An object that is whole but sloppy, with single quotes or a trailing comma."""
        quotes = ESCAPE.sub("", candidate).count('"')
        is_whole = candidate.count("{") == 1 and quotes % 2 == 0
        if not is_whole or "[" in candidate or self._mends >= MAX_MENDS:
            return {}
        self._mends += 1
        return parse_object(repair_json(candidate, ensure_ascii=False))

    def _values(self, name: str) -> list[int]:
        if not self._past_reasoning:
            return []
        keys = re.finditer(rf'"{name}"\s*:\s*', self._text)
        return [key.end() for key, _ in zip(keys, range(8), strict=False)]

    def _string(self, at: int) -> tuple[str, int]:
        """The string that starts here and where it ends, or an empty one that ends here."""
        try:
            return DECODER.raw_decode(self._text, at) if self._text[at] == '"' else ("", at)
        except (ValueError, IndexError):
            return "", at
