"""Match Flip: memory games for phone and desktop browsers."""

from threading import Lock

from .released import finder
from .rules.boards import tables

# A player who comes during the server's warm-up waits for that, and starts no second one.
_making = Lock()


def _make_table(name: str) -> str:
    from .word_tables import make_tables

    with _making:
        return make_tables()[name]


finder.install()
tables.make_with(_make_table)
