"""Posting a score. A browser names a game and a round, and the server reads the rest itself."""

from typing import Any

import reflex as rx

from ..rules.game import Plain
from ..rules.messages import Text, message
from ..rules.rankings import DAILY, Finish, finish_of
from ..rules.standing import Posting, PostingView, standing_of, why_unranked
from ..services import running
from ..services.schools import for_address
from ..services.settings import settings
from ..store.database import DatabaseDownError
from ..store.nicknames import BadNicknameError
from .daily import DailyState
from .player import PlayerState
from .saved_rounds import SavedRounds
from .view_vars import view_vars

# For each class behind an address.
POSTS = "120/minute"
LOOKS = "600/minute"
ROUND_ID_LENGTH = 16


def _posting(stage: str, told: Text = "", problem: Text = "", naming: bool = False) -> Posting:
    return {"id": "", "stage": stage, "message": told, "problem": problem, "naming": naming}


def _is_round_id(value: object) -> bool:
    return isinstance(value, str) and len(value) == ROUND_ID_LENGTH


class PostingState(view_vars(PostingView), SavedRounds):
    """Both handlers run in the background, so that a slow database holds up no tap."""

    @rx.event(background=True)
    async def look(self, game: Any = None, round_id: Any = None) -> None:
        """Say where the round would rank, or where it does if it has been posted."""
        if not _is_round_id(round_id):
            return
        if await running.rate_limits().allow(for_address(LOOKS), "looks", running.visitor(self)):
            await self._answer(game, round_id, None)

    @rx.event(background=True)
    async def post(
        self, game: Any = None, round_id: Any = None, form: Any = None, serial: Any = None
    ) -> None:
        """Post the round, under the nickname in `form`."""
        if _is_round_id(round_id):
            async with self:
                self.heard = serial if type(serial) is int else self.heard
                self._tell(round_id, _posting("posting", message("posting.under_way")))
            await self._answer(game, round_id, form if isinstance(form, dict) else {})

    async def _answer(self, game: Any, round_id: str, form: Plain | None) -> None:
        try:
            posting = await self._judge(game, round_id, form)
        except BadNicknameError as error:
            posting = _posting("open", problem=error.message, naming=True)
        except DatabaseDownError:
            posting = _posting("open", problem=message("posting.database_down"))
        async with self:
            self._tell(round_id, posting)

    async def _judge(self, game: Any, round_id: str, form: Plain | None) -> Posting:
        """Find how the round stands, after posting it if there is a `form`."""
        if not settings().leaderboard:
            return _posting("closed")
        async with self:
            finish = await self._finish(game)
            if finish is None or finish["id"] != round_id:
                return _posting("closed", message("posting.no_round"))
            if finish["unranked"]:
                return _posting("closed", why_unranked(finish["unranked"]))
            player = await self.get_state(PlayerState)
            player_id, nickname = player._id(), player._name()
            if form is not None:
                nickname = player._choose_name(form.get("nickname", nickname))
        if form is not None:
            address = running.visitor(self)
            if not await running.rate_limits().allow(for_address(POSTS), "posts", address):
                return _posting("open", problem=message("posting.too_fast"))
            await running.leaderboard().post(finish, player_id, nickname)
        place = await running.leaderboard().place(finish, player_id)
        if place is None:
            return _posting("closed", message("posting.already"))
        return _posting("posted" if place["posted"] else "open", standing_of(finish, place))

    async def _finish(self, game: Any) -> Finish | None:
        if game == DAILY:
            return await (await self.get_state(DailyState))._finish()
        return finish_of(game, self._load_round(game)) if isinstance(game, str) else None

    def _tell(self, round_id: str, posting: Posting) -> None:
        # A slower answer, to a look or a second click, must not take "posted" back.
        is_posted = self.posting["id"] == round_id and self.posting["stage"] == "posted"
        if not is_posted or posting["stage"] in ("posted", "closed"):
            self.posting = {**posting, "id": round_id}
