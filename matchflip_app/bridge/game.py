"""A game's view and actions, whether the server or the browser's engine hosts it."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars.function import FunctionVar

from ..rules.game import Effect
from .edition import has_server
from .scripts import hook, library, trigger

SCRIPT = "host/game_host.js"

# waiting: the connection is down. stranded: for 3 s, and the device could take over.
# unreachable: for 3 s, and it could not. failed: the engine's download did.
Status = Literal["opening", "live", "waiting", "stranded", "unreachable", "failed"]


class Answer(TypedDict):
    """What a State says after each step, beside the view.

    `heard` is the serial of the last action that it took, and `wake` the ms until it steps by
    itself. `step` only makes each answer differ from the one before.
    """

    step: int
    heard: int
    wake: int | None
    effects: list[Effect]


class _Game(TypedDict):
    view: dict[str, Any]
    status: str
    on_device: bool
    act: Any
    retry: Any
    playOnDevice: Any


class _GameHost(rx.Component):
    library = library(SCRIPT)
    tag = "GameHost"

    game: rx.Var[str]
    blank: rx.Var[dict[str, Any]]
    foresee: rx.Var[Any]
    dealing: rx.Var[list[str]]
    served: rx.Var[dict[str, Any]]
    answer: rx.Var[Any]
    on_act: rx.EventHandler[passthrough_event_spec(dict)]


def game_host(
    *children: rx.Component,
    rules: str | None,
    state: Any,
    blank: Any,
    foresee: rx.Var | None = None,
    dealing: Sequence[str] = ("restart",),
) -> rx.Component:
    """Host a game for the components inside.

    `rules` names the module under rules/ whose `step` the browser's engine runs, and `state` is
    the GameState that runs it on the server; a game may lack either. `blank` is the view until a
    host answers, and its keys are the State's vars. `foresee(view, pending, live)` draws ahead of
    unanswered actions. The actions in `dealing` start a round, so the host may change with them.
    """
    props: dict[str, Any] = {"game": rules, "foresee": foresee}
    if state is not None and has_server():
        props["served"] = {name: getattr(state, name) for name in blank}
        props["answer"] = state.answer
        props["on_act"] = state.act.temporal
    return _GameHost.create(*children, blank=dict(blank), dealing=list(dealing), **props)


def _game() -> Any:
    return hook(SCRIPT, "useGame", _Game)


def game_view(view_type: type) -> Any:
    """The nearest host's view, as a Var with the fields of `view_type`."""
    return _game().view.to(view_type)


def host_status() -> Any:
    """The nearest host's `Status`."""
    return _game().status


def on_device() -> Any:
    """Whether the browser's engine is standing in for the game's server."""
    return _game().on_device


def send(kind: str, **details: Any) -> rx.Var:
    """The call that sends an action to the nearest host."""
    return _game().act.to(FunctionVar).call({"type": kind, **details})


def act(kind: str, **details: Any) -> Any:
    """An event trigger that sends an action to the nearest host."""
    return trigger(send(kind, **details))


def retry_engine() -> Any:
    return trigger(_game().retry.to(FunctionVar).call())


def play_on_device() -> Any:
    return trigger(_game().playOnDevice.to(FunctionVar).call())


def is_connected() -> Any:
    """Whether the page's socket is connected, which in the static edition it never is."""
    return hook("host/connection.js", "useConnected", bool)
