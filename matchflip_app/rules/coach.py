"""Par: what a perfect memory needs, so that a player can tell luck from memory."""

from __future__ import annotations


def mean_moves(pairs: int) -> tuple[int, int]:
    """The exact mean number of moves of a perfect memory, as (numerator, denominator).

    With `left` pairs on the table and one card known of `known` of them, the player turns a new
    card. Its twin is known, and one move takes the pair. Or they turn a second new card, which is
    its twin (one move), the twin of a known card (two moves), or new again (one move, no pair).
    """
    # Every chance on the way is a fraction of the unseen cards, so (2n)! keeps all sums whole.
    scale = 1
    for factor in range(2, 2 * pairs + 1):
        scale *= factor
    fewer = [0]
    for left in range(1, pairs + 1):
        means = [0] * left + [left * scale]
        for known in range(left - 1, -1, -1):
            unseen, fresh = 2 * left - known, 2 * (left - known)
            second = (scale + fewer[known]) + known * (2 * scale + fewer[known])
            if fresh > 2:
                second += (fresh - 2) * (scale + means[known + 2])
            total = fresh * second
            if known:
                total += known * (unseen - 1) * (scale + fewer[known - 1])
            means[known] = total // (unseen * (unseen - 1))
        fewer = means
    return fewer[0], scale


def par(pairs: int) -> int:
    numerator, denominator = mean_moves(pairs)
    return -(-numerator // denominator)
