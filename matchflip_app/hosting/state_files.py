"""Reflex's disk manager, with a write loop that stays cheap in a crowd.

Reflex's own lists the whole folder after every write and gives each file a thread, which with a
few hundred players costs more than their taps do.
"""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from typing import Any

from reflex.istate.manager.disk import StateManagerDisk

# How much play a killed process can lose.
WRITE_SECONDS = 0.5
# Each tab is written when its own time is up, so that a crowd's writes never come all at once.
BATCH_SECONDS = 0.02
SWEEP_SECONDS = 60

logger = logging.getLogger("matchflip")


class StateFiles(StateManagerDisk):
    def __init__(self, is_connected: Callable[[str], bool] = lambda tab: True) -> None:
        super().__init__()
        self._is_connected = is_connected

    async def set_state_for_substate(self, token: Any, substate: Any) -> None:
        if token.get_and_reset_touched_state(substate):
            path = self.token_path(token.with_cls(type(substate)))
            # Written over without truncating, so a kill leaves the old state or the new, never an
            # empty file. Pickle ignores whatever follows its end.
            file = os.open(path, os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o600)
            try:
                os.write(file, token.serialize(substate))
            finally:
                os.close(file)
        for child in substate.substates.values():
            await self.set_state_for_substate(token, child)

    async def _process_write_queue(self) -> None:
        swept = time.monotonic()
        try:
            while True:
                oldest = next(iter(self._write_queue.values()), None)
                waited = time.time() - oldest.timestamp if oldest else 0
                await asyncio.sleep(min(WRITE_SECONDS, max(BATCH_SECONDS, WRITE_SECONDS - waited)))
                await self._write_changes(WRITE_SECONDS - BATCH_SECONDS)
                if time.monotonic() - swept > SWEEP_SECONDS:
                    swept = time.monotonic()
                    await self._sweep()
        finally:
            await self._write_changes(0)

    async def _write_changes(self, least_age: float) -> None:
        now = time.time()
        for token, change in list(self._write_queue.items()):
            # A change from the future means that the clock was set back.
            if 0 <= now - change.timestamp < least_age:
                return
            try:
                await self.set_state_for_substate(token, self._write_queue.pop(token).state)
            except Exception as error:
                logger.error("A round in play could not be stored: %s", error)

    async def _sweep(self) -> None:
        now, unwritten = time.time(), {token.cache_key for token in self._write_queue}
        for touched, token in list(self._token_last_touched.values()):
            # A closed tab's files are enough, should it come back.
            kept = self.token_expiration if self._is_connected(token.ident) else SWEEP_SECONDS
            is_in_use = self._is_locked(token) or token.cache_key in unwritten
            if now - touched > kept and not is_in_use:
                self._purge_token(token)
        try:
            await asyncio.to_thread(self._purge_expired_states)
        except OSError as error:
            logger.error("Expired rounds could not be removed: %s", error)
