"""Fair boards that can be read. No two equal faces on one belong to different pairs."""

from __future__ import annotations

from typing import Callable

from ..card_room import fits_as_grid, fits_as_lists, has_text, is_listed
from ..faces import Face, Pair
from .deck import FEWEST_PAIRS
from .likeness import likeness

__all__ = [
    "MOST_ON_BOARD", "MOST_TO_MATCH", "distinct_few", "faces_of", "fair_board", "fair_boards",
    "fits_face_down", "fits_face_up", "grown", "is_slow_to_read", "is_wide", "media_of",
]  # fmt: skip

MOST_ON_BOARD, MOST_TO_MATCH = 18, 6
# If any two pairs go together, at most four distinct others clash with both. So one of any five
# distinct pairs has a partner.
ENOUGH_TO_TRY = 5
# Nobody reads more letters than this in the moment for which a miss or a Peek shows.
READ_AT_A_GLANCE = 30


def faces_of(pairs: list[Pair]) -> list[Face]:
    return [face for pair in pairs for face in pair["faces"]]


def fits_face_down(pairs: list[Pair]) -> bool:
    return fits_as_grid(faces_of(pairs))


def fits_face_up(pairs: list[Pair], spares: int = 0) -> bool:
    """The last `spares` pairs show only their second face."""
    fronts = [pair["faces"][0] for pair in pairs[: len(pairs) - spares]]
    backs = [pair["faces"][1] for pair in pairs]
    if is_listed(fronts + backs):
        return fits_as_lists(fronts, backs)
    return fits_as_grid(fronts + backs)


def fair_board(
    candidates: list[Pair], most: int, fits: Callable[[list[Pair]], bool] = fits_face_down
) -> list[Pair]:
    """The earliest candidates that make a board, or none if no two of them go together."""
    for first in distinct_few(candidates):
        board = grown([first], candidates, max(most, FEWEST_PAIRS), fits)
        if len(board) >= FEWEST_PAIRS:
            return board
    return []


def fair_boards(
    pairs: list[Pair], most: int, fits: Callable[[list[Pair]], bool] = fits_face_down
) -> list[list[Pair]]:
    """All of the pairs as boards of about one size.

    A pair that is left over takes a partner from an earlier board, which keeps it too if it has
    none to spare. One that goes with no other is left out.
    """
    boards: list[list[Pair]] = []
    left = pairs
    while True:
        boards_to_come = max(1, -(-len(left) // most))
        board = fair_board(left, -(-len(left) // boards_to_come), fits)
        if not board:
            break
        boards.append(board)
        left = [pair for pair in left if pair not in board]
    for pair in left:
        _seat(pair, boards, most, fits)
    return boards


def grown(
    board: list[Pair], candidates: list[Pair], most: int, fits: Callable[[list[Pair]], bool]
) -> list[Pair]:
    """The board with each candidate that keeps it fair and readable. Any two are read somehow."""
    taken = {likeness(face) for face in faces_of(board)}
    # Measuring is slow on MicroPython, and a board that several do not fit is as good as full.
    tries = ENOUGH_TO_TRY
    for pair in candidates:
        if len(board) >= most or not tries:
            break
        looks = _looks(pair)
        if looks & taken:
            continue
        if len(board) < FEWEST_PAIRS or fits(board + [pair]):
            board, taken = board + [pair], taken | looks
        else:
            tries -= 1
    return board


def distinct_few(candidates: list[Pair]) -> list[Pair]:
    """The first few that differ. Where any of the candidates has a partner, one of these has."""
    few: list[Pair] = []
    seen = []
    for pair in candidates:
        if len(few) == ENOUGH_TO_TRY:
            break
        looks = _looks(pair)
        if looks not in seen:
            seen.append(looks)
            few.append(pair)
    return few


def media_of(pairs: list[Pair]) -> list[str]:
    """The addresses of a board's pictures and sounds, in an order that gives no card away."""
    addresses = {face.get(part, "") for face in faces_of(pairs) for part in ("picture", "sound")}
    return sorted(addresses - {""})


def is_wide(pairs: list[Pair]) -> bool:
    """Whether a board's cards stretch to fill the room, as text needs, or stay square."""
    return has_text(faces_of(pairs))


def is_slow_to_read(pairs: list[Pair]) -> bool:
    return any(len(face.get("text", "")) > READ_AT_A_GLANCE for face in faces_of(pairs))


def _looks(pair: Pair) -> set[str]:
    return {likeness(face) for face in pair["faces"]}


def _seat(
    pair: Pair, boards: list[list[Pair]], most: int, fits: Callable[[list[Pair]], bool]
) -> None:
    for board in boards:
        if len(grown(board, [pair], most, fits)) > len(board):
            board.append(pair)
            return
    for at in sorted(range(len(boards)), key=lambda at: (-len(boards[at]), at)):
        couple = grown([pair], boards[at], FEWEST_PAIRS, fits)
        if len(couple) == FEWEST_PAIRS:
            if len(boards[at]) > FEWEST_PAIRS:
                boards[at].remove(couple[1])
            boards.append(couple)
            return
