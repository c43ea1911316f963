"""Match Flip: memory games for phone and desktop browsers."""

from .released import finder

finder.install()
