"""The theme game on the server, which also carries its orders to a model."""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, ClassVar

import reflex as rx

from ..bridge.sockets import is_here
from ..llm.events import Arrived, Event, LateHints, Made, Pictured
from ..llm.inputs import BoardSpec, RoundSoFar
from ..rules.game import Plain, Step
from ..rules.games import themed
from ..services.models import model_client
from ..services.settings import settings
from . import board_orders, errands
from .game import now_ms
from .pairs import SoloState
from .saved_rounds import SavedRounds
from .view_vars import view_vars


class ThemesState(view_vars(themed.ThemedView), SoloState, SavedRounds):
    game: ClassVar[str] = "themed"

    def _step(self, saved: Plain | None, action: Plain, now: int, seed: str) -> Step:
        ready = model_client()
        step = themed.step(saved, action, now, seed, has_model=ready is not None)
        step["view"] |= {
            "paints": ready is not None and ready.paints,
            "address": settings().public_url or "",
        }
        return step

    def _follow_ups(self) -> list[Any]:
        tab, ticket = self.router.session.client_token, self.order["ticket"]
        errands.drop_unless(tab, ticket)
        # After a reload or a restart too, the order is still there and nothing is carrying it.
        if self.phase == "loading" and errands.running_ticket(tab) != ticket:
            return [ThemesState.fetch_board]
        play = self._game().play if self.hint else None
        return [ThemesState.fetch_line] if play and play.wants_line else []

    @rx.event(background=True)
    async def fetch_board(self) -> None:
        """Carry out the order that is loading. Calling it twice, or with none, does nothing."""
        tab = self.router.session.client_token

        async def hear(event: Event) -> None:
            async with self:
                with self._changed() as game:
                    if game.order["ticket"] == errand.ticket:
                        take(game, event)
                    else:
                        errand.drop()

        with ExitStack() as stack:
            async with self:
                order = self._game().order
                if self.phase != "loading" or errands.running_ticket(tab) == order["ticket"]:
                    return
                with self._changed() as game:
                    game.arrived = []
                # A tab that reconnects finds this errand running, and starts no other.
                is_wanted = partial(is_here, tab)
                errand = stack.enter_context(errands.running(tab, order["ticket"], is_wanted))
                visitor = await board_orders.visitor_of(self)
            spec = BoardSpec(
                order["theme"],
                order["count"],
                order["pictures"],
                order["remix"],
                tuple(order["last"]),
                board_orders.model_language(game.language),
            )
            await board_orders.carry_out(spec, visitor, errand, hear)

    @rx.event(background=True)
    async def fetch_line(self) -> None:
        """Ask the model for the line that the latest hint lacks. The rules ration the calls."""
        async with self:
            with self._changed() as game:
                play, ready = game.play, model_client()
                if not (play and ready and (ticket := play.claim_line())):
                    return
            visitor = await board_orders.visitor_of(self)
        round_, board = play.round, play.board
        found = {board["pairs"][round_.deck[place]]["label"] for place in round_.matched}
        language = board_orders.model_language(game.language)
        progress = RoundSoFar(round_.moves, round_.misses, sorted(found), board["hints"], language)
        line = await ready.hint(board["theme"], board, progress, visitor)
        async with self:
            with self._changed() as game:
                if game.play:
                    game.play.add_line(ticket, line)

    def _game(self) -> themed.Game:
        return themed.Game(
            self._load_round(self.game), secrets.token_hex(16), board_orders.has_model()
        )

    @contextmanager
    def _changed(self) -> Iterator[themed.Game]:
        """The game, to be stored and published when the block ends."""
        game = self._game()
        yield game
        step = game.outcome(now_ms())
        self._store_round(self.game, step["saved"])
        self._publish(step)


def take(game: themed.Game, event: Event) -> None:
    match event:
        case Arrived(pair, model):
            game.add_pair(pair, model)
        case Made(board, notice):
            game.deliver(board, notice)
        case LateHints(hints) if game.play:
            game.play.swap_pool(hints)
        case Pictured(emoji, address) if game.play:
            game.play.pictures[emoji] = address
