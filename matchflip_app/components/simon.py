"""Simon's round board, and the line and button under it."""

from typing import NamedTuple

import reflex as rx

from ..bridge.messages import phrase, say, show
from ..bridge.page import player_settings
from ..bridge.simon import SimonPad, SimonToy, Toy
from ..bridge.views import Trigger, View
from ..rules.games.simon import SimonView
from .controls import action_button, button


class Pad(NamedTuple):
    id: str
    key: str
    hertz: int
    shape: str
    outline: str


PADS = (
    Pad("red", "1", 310, "triangle", "M12 3 22 20H2Z"),
    Pad(
        "yellow", "2", 252, "star", "m12 2 3 7 7 .6-5.3 4.8L18.3 22 12 18l-6.3 4 1.6-7.6L2 9.6 9 9Z"
    ),
    Pad("green", "3", 415, "square", "M3.5 3.5h17v17h-17Z"),
    Pad("purple", "4", 209, "circle", "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19Z"),
)
PHASES = ("watch", "turn", "correct", "over")


def simon_toy(*children: rx.Component) -> rx.Component:
    """Goes inside the game's host, and around everything that uses the toy's view."""
    pads = [{"id": pad.id, "key": pad.key, "hertz": pad.hertz} for pad in PADS]
    return SimonToy.create(*children, pads=pads)


def simon_board(view: View[SimonView], toy: View[Toy]) -> rx.Component:
    ring = rx.Var.create({"--filled": rx.cond(view.level, toy.pressed / view.level, 0)})
    hub = rx.el.div(
        rx.match(
            toy.phase,
            *((phase, say(f"simon.hub.{phase}")) for phase in PHASES),
            say("simon.hub.idle"),
        ),
        data_hub="",
        data_phase=toy.phase,
        custom_attrs={"style": ring},
        class_name="simon-hub",
    )
    return rx.el.div(
        rx.el.div(
            *(_pad(pad) for pad in PADS),
            hub,
            role="group",
            aria_label=phrase("simon.pads"),
            tab_index=-1,
            data_pads="",
            class_name="simon-board",
        ),
        class_name="simon-card glass",
    )


def simon_scenery(toy: View[Toy]) -> rx.Component:
    """The grid over the backdrop, and the red flash of a lost game."""
    return rx.fragment(
        rx.el.div(class_name="simon-grid"),
        rx.cond(toy.lost, rx.el.div(class_name="simon-alarm")),
    )


def simon_controls(
    view: View[SimonView], toy: View[Toy], start: Trigger, repeat: Trigger, after_game: rx.Component
) -> rx.Component:
    """Its height changes only between levels, so that the pads never move under a finger."""
    settings = player_settings()
    idle = rx.fragment(
        _line(rx.cond(settings.shortcuts, say("simon.invitation_keys"), say("simon.invitation"))),
        action_button(say("simon.start"), on_click=start, class_name="px-10"),
    )
    playing = rx.fragment(
        _line(show(view.sentence)),
        rx.cond(settings.relaxed, button(say("simon.repeat"), on_click=repeat)),
    )
    score = rx.el.b(show(view.result.score), data_stat="score", class_name="text-gold")
    over = rx.fragment(
        rx.el.div(
            rx.el.p(say("simon.score", score=score), class_name="text-2xl font-semibold"),
            action_button(say("game.again"), on_click=start),
            class_name="flex flex-wrap items-center justify-center gap-x-4",
        ),
        rx.el.div(after_game, class_name="w-full max-w-sm [&_:has(>input)>p]:basis-full"),
    )
    return rx.el.div(
        rx.match(toy.phase, ("idle", idle), ("over", over), playing),
        class_name="flex min-h-[5.5rem] w-full flex-col items-center gap-1 text-center",
    )


def _line(text: rx.Component) -> rx.Component:
    return rx.el.div(
        # The shade keeps it readable over a bright orb.
        rx.el.p(
            text,
            class_name="rounded-tile bg-night/75 shadow-[0_0_10px_8px] "
            "shadow-night/75 empty:hidden",
        ),
        class_name="flex min-h-[2.5rem] items-center text-sm",
    )


def _pad(pad: Pad) -> rx.Component:
    return SimonPad.create(
        rx.el.svg(
            rx.el.svg.path(d=pad.outline),
            view_box="0 0 24 24",
            aria_hidden="true",
            class_name="simon-shape",
        ),
        pad=pad.id,
        aria_label=phrase(f"simon.pad.{pad.id}"),
        aria_keyshortcuts=pad.key,
        class_name="simon-pad",
    )
