"""A player's progress, and how wins and files are folded into it.

Folding the same thing twice changes nothing, so tabs need no lock: each writes what happened to a
journal, and any of them may fold the journal in at any time.
"""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256
from typing import Any, Callable

from . import streak
from .game import Plain
from .messages import message
from .progress_format import (
    HIGHEST_COUNT,
    BadProgressError,
    checked_entry,
    checked_file,
    checked_progress,
    dailies_in,
    empty,
    merged_dailies,
)
from .progress_news import news_of
from .progress_view import CLASSIC, report_of, summary, total_wins

# Together these keep stored progress under 100 KB.
TOP_ROUNDS = 10
RECENT_ROUNDS = 30
MOST_BOARDS = 120
MOST_RUNS = 200
MOST_COUNTED = 300
MOST_DEVICES = 100


def fold_journal(stored: Any, journal: Plain, now: int, offset: int) -> Plain:
    """Fold the journal's entries, by key, into `stored`, which is None before the first win.

    `problem` says why `stored` must be set aside, and `unreadable` lists the entries that must.
    """
    before, problem = empty(), ""
    if stored is not None:
        try:
            before = checked_progress(stored)
        except BadProgressError as error:
            problem = error.message
    entries: Plain = {"file": [], "win": [], "simon": [], "day": []}
    unreadable = []
    for key in sorted(journal):
        try:
            kind, content = checked_entry(journal[key])
            entries[kind].append(content)
        except BadProgressError:
            unreadable.append(key)
    progress = _with_entries(before, entries)
    return {
        "progress": progress,
        "changed": progress != before,
        "problem": problem,
        "unreadable": unreadable,
        "summary": summary(progress, now, offset),
        "report": report_of(progress),
        "news": news_of(progress),
    }


def preview_file(progress: Plain, content: Any) -> Plain:
    """What loading a file would do: its `problem`, or its checked `progress` and what is new."""
    try:
        loaded = checked_file(content)
    except BadProgressError as error:
        return {"problem": error.message}
    result = merged(progress, loaded)
    if len(result["devices"]) > MOST_DEVICES and result["devices"] != progress["devices"]:
        return {"problem": message("file.many_devices", most=MOST_DEVICES)}
    return {
        "problem": "",
        "progress": merged(empty(), loaded),
        "changed": result != progress,
        "wins": total_wins(result) - total_wins(progress),
    }


def merged(ours: Plain, theirs: Plain) -> Plain:
    result = dict(ours)
    days = streak.joined(ours["days"] + theirs["days"])
    result["days"] = days[-MOST_RUNS:]
    result["longest"] = max([ours["longest"], theirs["longest"]] + [streak.length(r) for r in days])
    result["simon"] = max(ours["simon"], theirs["simon"])
    result["devices"] = _devices(ours["devices"] + theirs["devices"])
    result["bests"] = _bests(ours["bests"] + theirs["bests"])
    result["top"] = _rounds(ours["top"], theirs["top"], _by_merit)[:TOP_ROUNDS]
    result["recent"] = _rounds(ours["recent"], theirs["recent"], _by_time)[-RECENT_ROUNDS:]
    result["dailies"] = merged_dailies(ours.get("dailies", []) + theirs.get("dailies", []))
    known = set(ours["counted"])
    others = [round_id for round_id in theirs["counted"] if round_id not in known]
    room = MOST_COUNTED - len(ours["counted"])
    result["counted"] = (others[-room:] if room > 0 else []) + ours["counted"]
    return result


def _with_entries(progress: Plain, entries: Plain) -> Plain:
    progress = dict(progress)
    progress["simon"] = max([progress["simon"]] + entries["simon"])
    for loaded in entries["file"]:
        progress = merged(progress, loaded)
    if entries["day"]:
        news = empty()
        news["days"] = [streak.days_won(day["at"], day["offset"], None) for day in entries["day"]]
        progress = merged(progress, news)
    for win in sorted(entries["win"], key=lambda win: (win["at"], win["result"]["id"])):
        if win["result"]["id"] not in progress["counted"]:
            progress = _with_win(progress, win)
    # A win that is still in the journal would be counted again if it were forgotten.
    waiting = {win["result"]["id"] for win in entries["win"]}
    counted = progress["counted"]
    progress["counted"] = [
        round_id for round_id in counted[:-MOST_COUNTED] if round_id in waiting
    ] + counted[-MOST_COUNTED:]
    return progress


def _with_win(progress: Plain, win: Plain) -> Plain:
    result = win["result"]
    best = {field: win[field] for field in ("name", "difficulty", "at")}
    best.update({field: result[field] for field in ("score", "moves", "seconds")})
    round_ = dict(best)
    round_.update({"id": result["id"], "lapses": result["lapses"], "offset": win["offset"]})
    best["board"] = _board_id(win["board"], win["difficulty"])

    # Each device counts only its own wins, so a merge can take the higher count and add nothing
    # twice. A device is named after its first win.
    device = progress["device"] or result["id"]
    wins = sum(other["wins"] for other in progress["devices"] if other["id"] == device)
    previous = progress["recent"][-1] if progress["recent"] else None

    news = empty()
    news["devices"] = [{"id": device, "wins": min(wins + 1, HIGHEST_COUNT)}]
    news["days"] = [streak.days_won(win["at"], win["offset"], previous)]
    news["recent"], news["dailies"] = [round_], dailies_in([dict(round_, day=win.get("day"))])
    if not result["relaxed"]:
        news["top"], news["bests"] = [round_], [best]
    after = merged(progress, news)
    after["device"], after["counted"] = device, progress["counted"] + [result["id"]]
    return after


def _board_id(board: str, difficulty: str) -> str:
    if board == CLASSIC and not difficulty:
        return CLASSIC
    # Stored bests have ids made from "Medium", which a win at "medium" must find.
    named = difficulty[:1].upper() + difficulty[1:] + ":" + board
    return hexlify(sha256(named.encode()).digest()[:6]).decode()


def _devices(devices: list[Plain]) -> list[Plain]:
    wins: Plain = {}
    for device in devices:
        wins[device["id"]] = max(wins.get(device["id"], 0), device["wins"])
    return [{"id": device, "wins": wins[device]} for device in sorted(wins)]


def _bests(bests: list[Plain]) -> list[Plain]:
    """One for each board: classic first, then the most recently played."""
    boards: Plain = {}
    for best in bests:
        other = boards.get(best["board"])
        boards[best["board"]] = _better(best, other) if other else best
    order = sorted((board != CLASSIC, -boards[board]["at"], board) for board in boards)
    return [boards[board] for _, _, board in order[:MOST_BOARDS]]


def _better(one: Plain, other: Plain) -> Plain:
    best = dict(max(one, other, key=lambda best: (best["at"], best["name"], best["difficulty"])))
    best["score"] = max(one["score"], other["score"])
    best["moves"] = min(one["moves"], other["moves"])
    best["seconds"] = min(one["seconds"], other["seconds"])
    return best


def _rounds(ours: list[Plain], theirs: list[Plain], order: Callable[[Plain], tuple]) -> list[Plain]:
    return sorted({round_["id"]: round_ for round_ in theirs + ours}.values(), key=order)


def _by_merit(round_: Plain) -> tuple[int, int, int, str]:
    return -round_["score"], round_["moves"], round_["at"], round_["id"]


def _by_time(round_: Plain) -> tuple[int, str]:
    return round_["at"], round_["id"]
