"""How much text a board can hold, reckoned for the smallest phone.

These are estimates, which choose a board's pairs and shape. The page measures the real letters.
"""

from __future__ import annotations

from .faces import MOST_ROWS, Face, grid

__all__ = ["column_shares", "fits_as_grid", "fits_as_lists", "has_text", "is_listed", "shape"]

# In pixels: a board's room at 320×568, what a card's edges take of its cell, and the least height.
WIDTH, HEIGHT, EDGES, LOWEST_CARD = 286, 336, 14, 48
SMALLEST_TEXT, EASY_TEXT = 12, 15
# In hundredths of the text's size.
LETTER, SQUARE_LETTER, LINE = 58, 100, 120
# The percentage of a line that is filled before the next word no longer fits.
FILLED = 85
# Chinese, Japanese and Korean start here. More letters than a word has may break anywhere.
FIRST_SQUARE_LETTER, SQUARE_WORD = "\u2e80", 6


def has_text(faces: list[Face]) -> bool:
    return any("text" in face for face in faces)


def is_listed(faces: list[Face]) -> bool:
    """Whether, face up, these are two lists of words. Pictures and emoji need a grid's squares."""
    return has_text(faces) and not any("picture" in face for face in faces)


def shape(faces: list[Face]) -> tuple[int, int]:
    """Columns and rows for these cards: fewer and wider columns where their text needs them."""
    columns, rows = grid((len(faces) + 1) // 2)
    if has_text(faces):
        fewest = max(2, -(-len(faces) // MOST_ROWS))
        columns = _columns(faces, EASY_TEXT) or _columns(faces, SMALLEST_TEXT) or fewest
        rows = -(-len(faces) // columns)
    return columns, rows


def fits_as_grid(faces: list[Face]) -> bool:
    return _columns(faces, SMALLEST_TEXT) > 0


def column_shares(fronts: list[Face], backs: list[Face]) -> list[int]:
    """How two lists divide the width between them."""
    front, back = [max([_length(face) for face in faces]) for faces in (fronts, backs)]
    if max(front, back) * EASY_TEXT <= 100 * (WIDTH // 2 - EDGES):
        return [1, 1]
    return [_share(front, back), _share(back, front)]


def fits_as_lists(fronts: list[Face], backs: list[Face]) -> bool:
    shares = column_shares(fronts, backs)
    for at, faces in enumerate((fronts, backs)):
        width = WIDTH * shares[at] // sum(shares) - EDGES
        heights = [_height(_length(face), width, SMALLEST_TEXT) + EDGES for face in faces]
        if sum([max(LOWEST_CARD, height) for height in heights]) > HEIGHT:
            return False
    return True


def _share(length: int, other: int) -> int:
    return 3 if length > 8 * other else 2 if length > 2 * other else 1


def _columns(faces: list[Face], size: int) -> int:
    """The most columns in which all text fits at this size, or 0."""
    word = max([_longest_word(face) for face in faces])
    # Under a picture, text has half of its card.
    lengths = {(_length(face), 2 if "picture" in face else 1) for face in faces}
    for columns in range(grid((len(faces) + 1) // 2)[0], 1, -1):
        rows = -(-len(faces) // columns)
        width = WIDTH // columns - EDGES
        height = min(HEIGHT // rows - EDGES, 2 * width)
        is_wide_enough = word * size <= 100 * width or (columns == 2 and size == SMALLEST_TEXT)
        is_high_enough = all(
            parts * _height(length, width, size) <= height for length, parts in lengths
        )
        if rows <= MOST_ROWS and is_wide_enough and is_high_enough:
            return columns
    return 0


def _height(length: int, width: int, size: int) -> int:
    if not length:
        return 0
    lines = 1 if length * size <= 100 * width else -(-length * size // (FILLED * width))
    return lines * size * LINE // 100


def _length(face: Face) -> int:
    text = face.get("text")
    if not text:
        return 0
    signs = [part for part in ("emoji", "sound") if part in face]
    letter = SQUARE_LETTER if max(text) >= FIRST_SQUARE_LETTER else LETTER
    return len(text) * letter + len(signs) * 2 * SQUARE_LETTER


def _longest_word(face: Face) -> int:
    text = face.get("text")
    if not text:
        return 0
    letters = max([len(word) for word in text.split(" ")])
    if max(text) >= FIRST_SQUARE_LETTER:
        return min(letters, SQUARE_WORD) * SQUARE_LETTER
    return letters * LETTER
