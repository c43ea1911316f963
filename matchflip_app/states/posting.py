"""Posting a score. A browser names a game and a round, and the server reads the rest itself."""

from typing import Any

import reflex as rx

from ..rules.game import Plain
from ..rules.rankings import DAILY, Finish, finish_of
from ..rules.standing import UNRANKED, Posting, describe
from ..services import running
from ..store.database import DatabaseDownError
from ..store.nicknames import BadNicknameError
from .daily import DailyState
from .player import PlayerState
from .saved_rounds import SavedRounds

# For each address, with room for a class of 35 behind it.
POSTS = "120/minute"
LOOKS = "600/minute"
ROUND_ID_LENGTH = 16

DOWN = "The score database is down. Post this score when it is back."
TOO_FAST = "Too many scores from your network. Try again in a minute."


def _posting(stage: str, message: str = "", problem: str = "", naming: bool = False) -> Posting:
    return {"id": "", "stage": stage, "message": message, "problem": problem, "naming": naming}


class PostingState(SavedRounds):
    """Both handlers run in the background, so that a slow database holds up no tap."""

    posting: rx.Field[Posting] = rx.field(default_factory=lambda: _posting("open"))

    @rx.event(background=True)
    async def look(self, game: Any = None, round_id: Any = None) -> None:
        """Say where the round would rank, or where it does if it has been posted."""
        if await running.rate_limits().allow(LOOKS, "looks", running.visitor(self)):
            await self._answer(game, round_id, None)

    @rx.event(background=True)
    async def post(self, game: Any = None, round_id: Any = None, form: Any = None) -> None:
        """Post the round. `form` has a nickname if the player was asked for one."""
        await self._answer(game, round_id, form if isinstance(form, dict) else {})

    async def _answer(self, game: Any, round_id: Any, form: Plain | None) -> None:
        if not isinstance(round_id, str) or len(round_id) != ROUND_ID_LENGTH:
            return
        try:
            posting = await self._judge(game, round_id, form)
        except BadNicknameError as error:
            posting = _posting("open", problem=str(error), naming=True)
        except DatabaseDownError:
            posting = _posting("open", problem=DOWN)
        async with self:
            self._tell(round_id, posting)

    async def _judge(self, game: Any, round_id: str, form: Plain | None) -> Posting:
        """Find how the round stands, after posting it if there is a `form`."""
        async with self:
            finish = await self._finish(game)
            if finish is None or finish["id"] != round_id:
                return _posting("closed", "The server no longer has this round.")
            if finish["unranked"]:
                return _posting("closed", UNRANKED[finish["unranked"]])
            player = await self.get_state(PlayerState)
            player_id, nickname = player._id(), player._name()
            if form is not None:
                nickname = player._choose_name(form.get("nickname", nickname))
                self._tell(round_id, _posting("posting", "Posting…"))
        if form is not None:
            if not await running.rate_limits().allow(POSTS, "posts", running.visitor(self)):
                return _posting("open", problem=TOO_FAST)
            await running.leaderboard().post(finish, player_id, nickname)
        place = await running.leaderboard().place(finish, player_id)
        if place is None:
            return _posting("closed", "This round has been posted already.")
        return _posting("posted" if place["posted"] else "open", describe(finish, place))

    async def _finish(self, game: Any) -> Finish | None:
        if game == DAILY:
            return await (await self.get_state(DailyState))._finish()
        return finish_of(game, self._load_round(game)) if isinstance(game, str) else None

    def _tell(self, round_id: str, posting: Posting) -> None:
        # A slower answer, to a look or a second click, must not take "posted" back.
        is_posted = self.posting["id"] == round_id and self.posting["stage"] == "posted"
        if not is_posted or posting["stage"] in ("posted", "closed"):
            self.posting = {**posting, "id": round_id}
