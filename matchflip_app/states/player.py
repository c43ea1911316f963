"""Who is playing: a secret and a nickname, both kept by the browser for all its tabs."""

from typing import Any

import reflex as rx

from ..bridge.sockets import connection_notes
from ..bridge.state_access import overrides_reflex
from ..store.nicknames import BadNicknameError, checked_nickname
from ..store.players import new_secret, player_id


class PlayerState(rx.State):
    """A browser can put anything in these vars, so other States go through the methods."""

    secret: str = rx.LocalStorage(name="matchflip.player", sync=True)
    nickname: str = rx.LocalStorage(name="matchflip.nickname.v1", sync=True)

    @overrides_reflex
    def get_delta(self) -> Any:
        # A browser sends its storage only when it connects. If this State then expired under an
        # open socket, the player would be given a new secret in place of their own.
        if player_id(self.secret):
            connection_notes(self)["player"] = (self.secret, self.nickname)
        return super().get_delta()

    def _id(self) -> str:
        """The player's id on the server. A browser that has no secret yet is given one."""
        self._recall()
        while (known := player_id(self.secret)) is None:
            self.secret = new_secret()
        return known

    def _name(self) -> str:
        """The nickname, or "" if the player has none that others may be shown."""
        self._recall()
        try:
            return checked_nickname(self.nickname)
        except BadNicknameError:
            return ""

    def _choose_name(self, typed: object) -> str:
        """Keep and return the nickname, or raise a `BadNicknameError`."""
        self._recall()
        self.nickname = checked_nickname(typed)
        return self.nickname

    def _recall(self) -> None:
        if not self.secret and (noted := connection_notes(self).get("player")):
            self.secret, self.nickname = noted
