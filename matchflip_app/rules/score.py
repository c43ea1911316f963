"""The score of a won solo round."""

LOWEST_SCORE = 100


def score(pairs: int, moves: int, seconds: int, hints: int) -> int:
    speed = max(0, 300 - 2 * seconds)
    # 50 × pairs / moves with halves rounded up, which `round` does not do.
    accuracy = (100 * pairs + moves) // (2 * moves)
    misses = moves - pairs
    return max(LOWEST_SCORE, 100 * pairs + speed + accuracy - 3 * moves - 8 * misses - 15 * hints)
