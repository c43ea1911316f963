"""How long anything is waited for."""

from dataclasses import dataclass

__all__ = ["Timeouts"]


@dataclass(frozen=True)
class Timeouts:
    """All in seconds."""

    board: float = 110
    # A reply may go this long without a new word. Keep-alive comments are no words.
    silence: float = 30
    # A server of the host's own may say nothing at all until it has loaded its model.
    loading: float = 300
    # Once the pairs are in, play waits no longer than this for the board's name and colours.
    look: float = 1
    hint: float = 20
    picture: float = 150
    model_list: float = 10
    # A process that dies holds up the others for as long as its lease lasts.
    lease: float = 12
    poll: float = 0.25
