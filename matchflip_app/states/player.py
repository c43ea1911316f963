"""Who is playing: a secret and a nickname, both kept by the browser for all its tabs."""

from typing import Any

import reflex as rx

from ..store.nicknames import NicknameError, read_nickname
from ..store.players import new_secret, player_id


class PlayerState(rx.State):
    """A browser can put anything in these vars, so other States go through the methods."""

    secret: str = rx.LocalStorage(name="matchflip.player", sync=True)
    nickname: str = rx.LocalStorage(name="matchflip.nickname", sync=True)

    def _id(self) -> str:
        """The player's id on the server. A browser that has no secret yet is given one."""
        while (known := player_id(self.secret)) is None:
            self.secret = new_secret()
        return known

    def _name(self) -> str:
        """The nickname, or "" if the player has yet to choose one."""
        try:
            return read_nickname(self.nickname)
        except NicknameError:
            return ""

    def _choose_name(self, typed: Any) -> str:
        """Keep and return the nickname, or raise a `NicknameError` that the player can read."""
        self.nickname = read_nickname(typed)
        return self.nickname
