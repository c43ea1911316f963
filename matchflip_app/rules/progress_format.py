"""The stored form of progress, and the checks on whatever claims to be it.

A shape is a dict of shapes, a list of one shape, or a function of a value and its path that
returns the checked value.
"""

from __future__ import annotations

from typing import Any, Callable

from .game import Plain
from .messages import MessageError, message
from .streak import local_day

FORMAT = "matchflip-progress"
VERSION = 1
LONGEST_NAME = 48
LONGEST_ID = 32
# More than any saved file has, and few enough for the browser's engine to merge in a moment.
LONGEST_LIST = 500
MOST_DAILIES = 367
LAST_DAY = 1_000_000
HIGHEST_COUNT = 1_000_000_000


class BadProgressError(MessageError):
    """What claims to be progress, or an entry of its journal, cannot be read."""


def _whole(lowest: int, highest: int) -> Callable[[Any, str], int]:
    def check(value: Any, path: str) -> int:
        if type(value) is not int or not lowest <= value <= highest:
            raise BadProgressError(
                message("file.field.not_whole", field=path, lowest=lowest, highest=highest)
            )
        return value

    return check


def _text(value: Any, path: str) -> str:
    if not isinstance(value, str):
        raise BadProgressError(message("file.field.not_text", field=path))
    return value


def _name(value: Any, path: str) -> str:
    return "".join(letter if letter >= " " else " " for letter in _text(value, path)[:LONGEST_NAME])


def _id(value: Any, path: str) -> str:
    if not 0 < len(_text(value, path)) <= LONGEST_ID:
        raise BadProgressError(message("file.field.not_id", field=path, longest=LONGEST_ID))
    return value


def _flag(value: Any, path: str) -> bool:
    if not isinstance(value, bool):
        raise BadProgressError(message("file.field.not_flag", field=path))
    return value


def _run(value: Any, path: str) -> list[int]:
    is_pair = isinstance(value, list) and [type(day) for day in value] == [int, int]
    if not is_pair or not -1 <= value[0] <= value[1] <= LAST_DAY:
        raise BadProgressError(message("file.field.not_days", field=path))
    return list(value)


_COUNT = _whole(0, HIGHEST_COUNT)
_MOMENT = _whole(0, (LAST_DAY - 1) * 86_400_000)
_DAY = _whole(0, LAST_DAY)
_OFFSET = _whole(-24 * 60, 24 * 60)

_ROUND = {
    "id": _id, "name": _name, "difficulty": _name, "at": _MOMENT, "offset": _OFFSET,
    "score": _COUNT, "moves": _COUNT, "seconds": _COUNT, "lapses": _COUNT,
}  # fmt: skip
_BEST = {
    "board": _id, "name": _name, "difficulty": _name, "at": _MOMENT,
    "score": _COUNT, "moves": _COUNT, "seconds": _COUNT,
}  # fmt: skip
_PROGRESS = {
    "devices": [{"id": _id, "wins": _COUNT}],
    "days": [_run],
    "longest": _COUNT,
    "bests": [_BEST],
    "top": [_ROUND],
    "recent": [_ROUND],
    "simon": _COUNT,
    "counted": [_id],
}
_DAILIES = [{"day": _DAY, "score": _COUNT, "moves": _COUNT, "seconds": _COUNT}]
_WIN = {
    "board": _text, "name": _name, "difficulty": _name, "at": _MOMENT, "offset": _OFFSET,
    "result": {
        "id": _id, "score": _COUNT, "moves": _COUNT, "seconds": _COUNT, "lapses": _COUNT,
        "relaxed": _flag,
    },
}  # fmt: skip


def empty() -> Plain:
    progress: Plain = {field: [] for field in _PROGRESS}
    progress.update({"format": FORMAT, "version": VERSION, "device": "", "longest": 0, "simon": 0})
    progress["dailies"] = []
    return progress


def checked_progress(value: Any) -> Plain:
    """A checked copy of stored progress."""
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise BadProgressError(message("file.not_progress"))
    _check_version(value)
    progress = empty()
    progress.update(_checked(value, _PROGRESS, ""))
    if value.get("device"):
        progress["device"] = _checked(value["device"], _id, "device")
    if "dailies" in value:
        progress["dailies"] = _checked(value["dailies"], _DAILIES, "dailies")
    else:
        # The first release kept no calendar, but some of its daily rounds.
        progress["dailies"] = merged_dailies(dailies_in(progress["top"] + progress["recent"]))
    return progress


def dailies_in(rounds: list[Plain]) -> list[Plain]:
    """The ranked daily rounds among these. One with no `day` is of the day on which it was won."""
    return [
        {
            "day": one.get("day") or max(0, local_day(one["at"], one["offset"])),
            "score": one["score"],
            "moves": one["moves"],
            "seconds": one["seconds"],
        }
        for one in rounds
        if one["name"].lower() == "daily" and not one["difficulty"]
    ]


def merged_dailies(dailies: list[Plain]) -> list[Plain]:
    """The best of each of the latest days, oldest first."""
    ordered = sorted(dailies, key=lambda one: (one["score"], -one["moves"], -one["seconds"]))
    best = {one["day"]: one for one in ordered}
    return [best[day] for day in sorted(best)[-MOST_DAILIES:]]


def checked_file(content: Any) -> Plain:
    """A checked copy of a file's progress."""
    if isinstance(content, dict) and content.get("format") == FORMAT:
        _check_version(content)
        for field in sorted(_PROGRESS) + ["dailies"]:
            if isinstance(content.get(field), list) and len(content[field]) > LONGEST_LIST:
                raise BadProgressError(message("file.field.long", field=field, most=LONGEST_LIST))
    return checked_progress(content)


def checked_entry(value: Any) -> tuple[str, Any]:
    """A journal entry's kind, and its checked content."""
    if not isinstance(value, dict):
        raise BadProgressError(message("file.not_progress"))
    _check_version(value)
    kind = value.get("kind")
    if kind == "win":
        return "win", _checked(value, dict(_WIN, day=_DAY) if "day" in value else _WIN, "")
    if kind == "day":
        return "day", _checked(value, {"at": _MOMENT, "offset": _OFFSET}, "")
    if kind == "simon":
        return "simon", _checked(value.get("score"), _COUNT, "score")
    if kind == "file":
        return "file", checked_progress(value.get("progress"))
    raise BadProgressError(message("file.not_progress"))


def _check_version(value: Plain) -> None:
    if _checked(value.get("version"), _whole(1, HIGHEST_COUNT), "version") > VERSION:
        raise BadProgressError(message("file.newer"))


def _checked(value: Any, shape: Any, path: str) -> Any:
    if value is None:
        raise BadProgressError(message("file.field.missing", field=path))
    if isinstance(shape, dict):
        if not isinstance(value, dict):
            raise BadProgressError(message("file.field.not_object", field=path))
        prefix = path + "." if path else ""
        return {key: _checked(value.get(key), shape[key], prefix + key) for key in sorted(shape)}
    if isinstance(shape, list):
        if not isinstance(value, list):
            raise BadProgressError(message("file.field.not_list", field=path))
        return [_checked(item, shape[0], f"{path}[{n}]") for n, item in enumerate(value)]
    return shape(value, path)
