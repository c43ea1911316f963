"""Match Flip: memory games for phone and desktop browsers."""

from .released import finder
from .rules.boards import tables


def _make_table(name: str) -> str:
    from .word_tables import make_tables

    return make_tables()[name]


finder.install()
tables.make_with(_make_table)
