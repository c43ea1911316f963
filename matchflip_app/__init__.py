"""Match Flip: memory games for phone and desktop browsers."""

from threading import Lock

from .released import finder
from .rules.boards import tables

# Under `reflex run`, a player who comes during the warm-up waits for it, and starts no second one.
_making = Lock()


def _make_table(name: str) -> str:
    from .word_tables import make_tables

    with _making:
        return make_tables()[name]


finder.install()
tables.make_with(_make_table)
