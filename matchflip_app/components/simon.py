"""Simon's round board, and the line and button under it."""

from typing import NamedTuple

import reflex as rx

from ..bridge.messages import phrase, say, show
from ..bridge.page import player_settings
from ..bridge.progress import best_simon_round
from ..bridge.share import ShareButton
from ..bridge.simon import SimonPad, SimonToy, Toy
from ..bridge.views import Trigger, View
from ..rules.games.simon import SimonView
from ..rules.messages import message
from .controls import action_button, button, icon
from .progress import recorded_day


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
    keys = rx.el.span(" ", say("simon.any_key"), class_name="pointer-coarse:hidden")
    idle = rx.fragment(
        _line(rx.fragment(say("simon.invitation"), rx.cond(settings.shortcuts, keys))),
        action_button(say("simon.start"), on_click=start, class_name="px-10"),
    )
    playing = rx.fragment(
        _line(show(view.sentence)),
        rx.cond(settings.relaxed, button(say("simon.repeat"), on_click=repeat)),
    )
    over = _ending(view, start, after_game)
    return rx.el.div(
        rx.match(toy.phase, ("idle", idle), ("over", over), playing),
        class_name="flex min-h-[5.5rem] w-full flex-col items-center gap-close text-center",
    )


def _ending(view: View[SimonView], start: Trigger, after_game: rx.Component) -> rx.Component:
    score = view.result.score
    figure = rx.el.b(show(score), data_stat="score", class_name="text-3xl text-gold")
    best = rx.el.p(icon("medal"), say("simon.new_best"), data_milestone="", class_name="ribbon")
    share = ShareButton.create(
        icon("share"),
        rx.el.span(say("daily.share"), class_name="sr-only"),
        text=message("simon.share_text", count=score),
        class_name="pill glass px-2.5 text-small",
    )
    return rx.el.section(
        rx.el.div(
            rx.cond(best_simon_round() == view.round, best),
            role="status",
            class_name="dialog-crest",
        ),
        rx.el.div(
            rx.el.div(
                rx.el.p(say("simon.score", score=figure), class_name="text-lg/8 font-semibold"),
                rx.cond(score > 0, recorded_day(view.result.id)),
                class_name="grow text-start",
            ),
            rx.cond(score > 0, share),
            action_button(say("game.again"), on_click=start, class_name="px-3.5"),
            class_name="flex flex-wrap items-center gap-tight",
        ),
        after_game,
        class_name="simon-ending glass",
    )


def _line(text: rx.Component) -> rx.Component:
    return rx.el.div(
        rx.el.p(text, class_name="rounded-full bg-solid px-3 py-1 empty:hidden"),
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
