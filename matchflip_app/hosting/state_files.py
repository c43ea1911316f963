"""Reflex's disk manager, with a write loop that stays cheap in a crowd.

Reflex's own lists the whole folder after every write and gives each file a thread, which with a
few hundred players costs more than their taps do.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from reflex.istate.manager.disk import StateManagerDisk

from ..store.files import write_over

# How much play a killed process can lose.
WRITE_SECONDS = 0.5
# Each tab is written when its own time is up, so that a crowd's writes never come all at once.
BATCH_SECONDS = 0.02
RETRY_SECONDS = 1
SWEEP_SECONDS = 60

logger = logging.getLogger("matchflip")


class StateFiles(StateManagerDisk):
    def __init__(self, is_connected: Callable[[str], bool] = lambda tab: True) -> None:
        super().__init__()
        self._is_connected = is_connected
        # Each State whose file is behind, by that file's token.
        self._unwritten: dict[Any, Any] = {}

    async def set_state_for_substate(self, token: Any, substate: Any) -> None:
        for state in state_tree(substate):
            if token.get_and_reset_touched_state(state):
                self._write(token.with_cls(type(state)), state)

    def _write(self, token: Any, state: Any) -> None:
        try:
            # Pickle ignores whatever follows its end.
            write_over(self.token_path(token), token.serialize(state))
        except OSError as error:
            if not self._unwritten:
                logger.error("Rounds in play cannot be stored, and wait in memory: %s", error)
            self._unwritten[token] = state
            return
        except Exception:
            logger.exception("A round in play could not be stored.")
        if self._unwritten:
            self._unwritten.pop(token, None)

    def _write_again(self) -> None:
        """Catch up after a full disk, or a folder that was deleted with every round in it."""
        if not self.states_directory.exists():
            with suppress(OSError):
                self.states_directory.mkdir(mode=0o700, parents=True)
            for _, token in self._token_last_touched.values():
                for state in state_tree(self.states.get(token.cache_key)):
                    self._unwritten[token.with_cls(type(state))] = state
        for token, state in list(self._unwritten.items()):
            self._write(token, state)
            if token in self._unwritten:
                # The rest would fail too. It goes last, in case its file alone is at fault.
                self._unwritten[token] = self._unwritten.pop(token)
                return

    async def _process_write_queue(self) -> None:
        swept = retried = time.monotonic()
        try:
            while True:
                oldest = next(iter(self._write_queue.values()), None)
                waited = time.time() - oldest.timestamp if oldest else 0
                await asyncio.sleep(min(WRITE_SECONDS, max(BATCH_SECONDS, WRITE_SECONDS - waited)))
                await self._write_changes(WRITE_SECONDS - BATCH_SECONDS)
                if time.monotonic() - retried > RETRY_SECONDS:
                    retried = time.monotonic()
                    self._write_again()
                if time.monotonic() - swept > SWEEP_SECONDS:
                    swept = time.monotonic()
                    await self._sweep()
        finally:
            await self._write_changes(0)
            self._write_again()

    async def _write_changes(self, least_age: float) -> None:
        now = time.time()
        for token, change in list(self._write_queue.items()):
            # A change from the future means that the clock was set back.
            if 0 <= now - change.timestamp < least_age:
                return
            await self.set_state_for_substate(token, self._write_queue.pop(token).state)

    async def _sweep(self) -> None:
        now, queued = time.time(), {token.cache_key for token in self._write_queue}
        unwritten = {token.cache_key for token in self._unwritten}
        for touched, token in list(self._token_last_touched.values()):
            # A closed tab's files are enough, should it come back.
            is_needed = self._is_connected(token.ident) or token.cache_key in unwritten
            kept = self.token_expiration if is_needed else SWEEP_SECONDS
            is_in_use = self._is_locked(token) or token.cache_key in queued
            if now - touched > kept and not is_in_use:
                self._purge_token(token)
        self._unwritten = {
            token: state
            for token, state in self._unwritten.items()
            if token.cache_key in self.states
        }
        try:
            await asyncio.to_thread(self._purge_expired_states)
        except OSError as error:
            logger.error("Expired rounds could not be removed: %s", error)


def state_tree(state: Any) -> Iterator[Any]:
    if state is not None:
        yield state
        for child in state.substates.values():
            yield from state_tree(child)
