"""Nicknames and a tab's copy of its daily table, as released."""

from collections.abc import Callable
from typing import Any

from ..rules.game import Plain, Step
from ..store.daily_tables import step_on_copy, step_on_shelf, tab_copy
from ..store.nicknames import well_formed
from ..store.shelf import Shelf
from .english import raising

Stepper = Callable[[Plain | None], Step]


class NicknameError(ValueError):
    """Its message is for the player."""


read_nickname = raising(NicknameError)(well_formed)


def copy_for(player: str, copy: Any) -> Plain:
    return _renamed(tab_copy(player, copy), "unsaved", "apart")


def step_apart(copy: Plain, step: Stepper) -> tuple[Step, Plain]:
    outcome, after = step_on_copy(_renamed(copy, "apart", "unsaved"), step)
    return outcome, _renamed(after, "unsaved", "apart")


async def step_together(shelf: Shelf, copy: Plain, step: Stepper) -> tuple[Step, Plain]:
    outcome, after = await step_on_shelf(shelf, _renamed(copy, "apart", "unsaved"), step)
    return outcome, _renamed(after, "unsaved", "apart")


def _renamed(copy: Any, old: str, new: str) -> Any:
    return {new if key == old else key: value for key, value in copy.items()}
