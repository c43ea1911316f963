"""A game's view and actions, whether the server or the browser's engine hosts it."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypedDict, TypeVar

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars.function import ArgsFunctionOperation, FunctionVar

from ..rules.game import Effect
from .edition import has_server
from .scripts import hook, library, trigger
from .views import Trigger, View

Fields = TypeVar("Fields")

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
    left_behind: bool
    act: Any
    retry: Any
    playOnDevice: Any
    goBack: Any


class _GameHost(rx.Component):
    library = library(SCRIPT)
    tag = "GameHost"

    game: rx.Var[dict[str, Any]]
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
    lasting: Sequence[str] = (),
    gather: rx.Var | None = None,
    under_way: rx.Var | None = None,
    carry: rx.Var | None = None,
    starts_blank: bool = False,
) -> rx.Component:
    """Host a game for the components inside.

    Args:
        children: The game's components.
        rules: The name that the device stores its round under. Its last part names the module
            under rules/games/ whose `step` the browser's engine runs. None if only a server can.
        state: The GameState that runs it on the server, if any does.
        blank: The view until a host answers. Its keys are the State's vars.
        foresee: Draws ahead of unanswered actions: `(view, actions, live) => view`.
        dealing: The actions that start a round, with which the host may change.
        lasting: Other actions that are kept while no host answers, and sent once one does.
        gather: Completes a view that a server sent only the news of: `(view, last) => view`.
        under_way: Whether a view's round would be missed. Then even a reload waits for its server.
        carry: The action, if one is needed, that lays a view's board on the other host. This and
            `under_way` are made with `of_view`.
        starts_blank: Whether `blank` is a new tab's first view, which then takes actions at once.
    """
    game = {
        "name": rules,
        "rules": rules and f"games.{rules.rpartition('.')[2]}",
        "blank": dict(blank),
        "dealing": list(dealing),
        "lasting": list(lasting),
        "foresee": foresee,
        "gather": gather,
        "isUnderWay": under_way,
        "carry": carry,
        "startsBlank": starts_blank or None,
    }
    props: dict[str, Any] = {}
    if state is not None and has_server():
        props["served"] = {name: getattr(state, name) for name in blank}
        props["answer"] = state.answer
        props["on_act"] = state.act.temporal
    given = {name: value for name, value in game.items() if value is not None}
    return _GameHost.create(*children, game=given, **props)


def of_view(view_type: type[Fields], read: Callable[[View[Fields]], Any]) -> rx.Var:
    """A function for the browser, of any view of this type."""
    view: Any = rx.Var("view").to(view_type)
    return ArgsFunctionOperation.create(("view",), rx.Var.create(read(view)))


def _game() -> Any:
    return hook(SCRIPT, "useGame", _Game)


def game_view(view_type: type[Fields]) -> View[Fields]:
    """The nearest host's view."""
    return _game().view.to(view_type)


def host_status() -> rx.Var[str]:
    """The nearest host's `Status`."""
    return _game().status


def on_device() -> rx.Var[bool]:
    """Whether the browser's engine is standing in for the game's server."""
    return _game().on_device


def is_round_left_behind() -> rx.Var[bool]:
    """Whether it is, although the server is back and has a round under way."""
    return _game().left_behind


def send(kind: str | rx.Var[str], **details: Any) -> rx.Var:
    """The call that sends an action to the nearest host."""
    return _game().act.to(FunctionVar).call({"type": kind, **details})


def act(kind: str | rx.Var[str], **details: Any) -> Trigger:
    """An event trigger that sends an action to the nearest host."""
    return trigger(send(kind, **details))


def retry_engine() -> Trigger:
    return trigger(_game().retry.to(FunctionVar).call())


def play_on_device() -> Trigger:
    return trigger(_game().playOnDevice.to(FunctionVar).call())


def go_back_to_server() -> Trigger:
    return trigger(_game().goBack.to(FunctionVar).call())


def is_connected() -> rx.Var[bool]:
    """Whether the page's socket is connected, which in the static edition it never is."""
    return hook("host/connection.js", "useConnected", bool)


def are_sockets_blocked() -> rx.Var[bool]:
    """Whether the server answers, but no socket gets through to it."""
    return hook("host/connection.js", "useBlocked", bool)
