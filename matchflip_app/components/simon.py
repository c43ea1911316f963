"""Simon's round board, and the line and button under it."""

from typing import Any, NamedTuple

import reflex as rx

from ..bridge.page import player_settings
from ..bridge.simon import SimonPad, SimonToy
from ..rules.simon import Result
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
HUB_WORDS = {"watch": "Watch…", "turn": "YOUR TURN", "correct": "Correct", "over": "Game Over"}


def simon_toy(*children: rx.Component) -> rx.Component:
    """Goes inside the game's host, and around everything that uses the toy's view."""
    pads = [{"id": pad.id, "key": pad.key, "hertz": pad.hertz} for pad in PADS]
    return SimonToy.create(*children, pads=pads)


def simon_board(view: Any, toy: Any) -> rx.Component:
    ring = rx.Var.create({"--filled": rx.cond(view.level, toy.pressed / view.level, 0)})
    hub = rx.el.div(
        rx.match(toy.phase, *HUB_WORDS.items(), "SIMON"),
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
            aria_label="Pads",
            tab_index=-1,
            data_pads="",
            class_name="simon-board",
        ),
        class_name="simon-card glass",
    )


def simon_scenery(toy: Any) -> rx.Component:
    """The grid over the backdrop, and the red flash of a lost game."""
    return rx.fragment(
        rx.el.div(class_name="simon-grid"),
        rx.cond(toy.lost, rx.el.div(class_name="simon-alarm")),
    )


def simon_controls(
    view: Any, toy: Any, start: Any, repeat: Any, after_game: rx.Component
) -> rx.Component:
    """Equally tall until the game is over, so that the pads never move under a finger."""
    settings = player_settings()
    invitation = rx.cond(settings.shortcuts, " Any key starts.", "")
    idle = rx.fragment(
        _line(f"Watch, then repeat.{invitation}"),
        action_button("Start Game", on_click=start, class_name="px-10"),
    )
    playing = rx.fragment(
        _line(view.sentence), rx.cond(settings.relaxed, button("Repeat", on_click=repeat))
    )
    score = rx.el.b(view.result.to(Result).score, data_stat="score", class_name="text-gold")
    over = rx.fragment(
        rx.el.div(
            rx.el.p("Score ", score, class_name="text-2xl font-semibold"),
            action_button("Play Again", on_click=start),
            class_name="flex items-center gap-4",
        ),
        rx.el.div(after_game, class_name="w-full max-w-sm [&_:has(>input)>p]:basis-full"),
    )
    return rx.el.div(
        rx.match(toy.phase, ("idle", idle), ("over", over), playing),
        class_name="flex min-h-22 w-full flex-col items-center gap-1 text-center",
    )


def _line(text: Any) -> rx.Component:
    return rx.el.div(
        # The shade keeps it readable over a bright orb.
        rx.el.p(
            text,
            class_name="line-clamp-2 rounded-tile bg-night/75 shadow-[0_0_10px_8px] "
            "shadow-night/75 empty:hidden",
        ),
        class_name="flex h-10 items-center text-sm",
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
        aria_label=f"{pad.id.title()} {pad.shape}",
        aria_keyshortcuts=pad.key,
        class_name="simon-pad",
    )
